/** `core/worker.js` with all that it imports, put in by `scripts/bundle`. */
declare const WORKER_SOURCE: string;

/** `ui/styles/index.css` with all that it imports. */
declare module "#styles" {
  const text: string;
  export default text;
}
