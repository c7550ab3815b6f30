/**
 * The most repeats that are ever advised, and so the most that a plan may ask for. It has a file of
 * its own so that the limits of a plan can be read without loading jStat.
 */
export const MAX_REPLICATES = 1000;
