// The package has no types. These are the parts that we use.
declare module "saxen" {
  type Decode = (text: string) => string;

  export class Parser {
    on(
      event: "openTag",
      listener: (name: string, attributes: () => Record<string, string>, decode: Decode) => void,
    ): void;
    on(event: "closeTag", listener: () => void): void;
    on(event: "text", listener: (text: string, decode: Decode) => void): void;
    on(event: "cdata", listener: (text: string) => void): void;
    on(event: "error" | "warn", listener: (error: Error, context: () => { line: number }) => void): void;
    parse(xml: string): void;
  }
}
