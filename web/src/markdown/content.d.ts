declare module '*.md?study' {
  const words: import('#features/studies/study.ts').StudyWords;
  export default words;
}
