import * as v from 'valibot';
import { Stored } from './stored.svelte.ts';

/** The user's name for this machine. It belongs to the machine, so no link or plan file holds it. */
export const machine = new Stored('cipherbench-machine', v.object({ name: v.string() }), {
  name: '',
});
