import type { Catalog } from '#core/catalog/catalog.ts';
import { messageOf } from '#core/input-error.ts';
import type { Environment } from '#core/run/run.ts';
import { CATALOG } from '#libraries/catalog.ts';
import { probeAbilities, probeDevice, type Abilities } from '#worker/device.ts';

/** What this browser can run. Until the probe answers, everything is taken to be available. */
class Device {
  catalog = $state.raw<Catalog>(CATALOG);
  abilities = $state.raw<Abilities | null>(null);
  /** Null until `identify` has answered. */
  environment = $state.raw<Environment | null>(null);
  /** Why the probe failed. */
  error = $state<string | null>(null);

  async probe(): Promise<void> {
    try {
      this.abilities = await probeAbilities();
      this.catalog = this.abilities.catalog;
      this.error = null;
    } catch (error) {
      this.error = messageOf(error);
    }
  }

  async identify(): Promise<void> {
    await this.probe();
    // Where it cannot be learnt, starting a run says why.
    this.environment = (await probeDevice().catch(() => null))?.environment ?? null;
  }
}

export const device = new Device();
