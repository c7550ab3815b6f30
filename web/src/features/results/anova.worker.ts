/** The statistics of Runs and of OpenSSL's rates, off the main thread. */
import { expose } from 'comlink';
import { anovaSection } from '#core/report/analysis/analyze.ts';
import { opensslSections } from '#core/report/openssl.ts';
import { overviewOf } from '#core/report/run-sections.ts';
import { runsDocument } from '#core/report/runs-document.ts';

export const statistician = { anovaSection, opensslSections, overviewOf, runsDocument };

expose(statistician);
