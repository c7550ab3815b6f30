import { mount } from 'svelte';
import App from '#ui/shell/App.svelte';
import { offline } from '#ui/state/offline.svelte.ts';
import './ui/styles/tokens.css';
import './ui/styles/base.css';
import './ui/styles/controls.css';

mount(App, { target: document.body });
if (import.meta.env.PROD) void offline.start();
