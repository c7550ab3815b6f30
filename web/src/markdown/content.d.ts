declare module '*.md?study' {
  const words: import('../studies/study.ts').StudyWords;
  export default words;
}
