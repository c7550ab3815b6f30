import type { Catalog } from '#core/catalog/catalog.ts';
import { messageOf } from '#core/input-error.ts';
import type { Environment } from '#core/run/run.ts';
import { CATALOG } from '#libraries/catalog.ts';
import { probeDevice } from '#worker/device.ts';

/** What this browser can run. Until the probe answers, everything is taken to be available. */
class Device {
  catalog = $state.raw<Catalog>(CATALOG);
  environment = $state.raw<Environment | null>(null);
  /** Why the probe failed. */
  error = $state<string | null>(null);

  async probe(): Promise<void> {
    try {
      ({ catalog: this.catalog, environment: this.environment } = await probeDevice());
      this.error = null;
    } catch (error) {
      this.error = messageOf(error);
    }
  }
}

export const device = new Device();
