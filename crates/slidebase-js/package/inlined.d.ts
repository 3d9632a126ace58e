// What `build.mjs` puts into the script as strings.

declare module "*.txt" {
  const text: string;
  export default text;
}
