/** A file of `docs`, as the build prepares it. */
export interface ManualPage {
  title: string;
  /** Those of the second level. */
  headings: { id: string; text: string }[];
  html: string;
}
