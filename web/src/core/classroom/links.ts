/** The links of a class: a lesson or a plan going out, and a result coming back. */
import type { ClassPlan } from './plans.ts';

function siteOf(address: string): string {
  const { origin, pathname } = new URL(address);
  return origin + pathname;
}

export function lessonLink(address: string, lessonId: string): string {
  return `${siteOf(address)}#/learn/${lessonId}`;
}

export function planLink(address: string, plan: ClassPlan): string {
  return `${siteOf(address)}#/class/run/${plan.id}`;
}

export function resultLink(address: string, code: string): string {
  return `${siteOf(address)}#/class/add/${code}`;
}

/** Whether the address leads every device to itself, so that no phone can reach this one by it. */
export function isLoopback(address: string): boolean {
  return /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(
    new URL(address).hostname,
  );
}
