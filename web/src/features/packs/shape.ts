// Reduces a pack's JSON schema to the shapes that forms need, and reads and changes the untyped data that they edit.
export type Data = Record<string, unknown>;
export type Path = (string | number)[];
export type Word = string | number;

interface Common {
  about?: string;
  /** The default, used when the key is left out. */
  usual?: unknown;
}
export interface TableShape extends Common {
  kind: "table";
  name: string;
  fields: Record<string, Shape>;
  required: string[];
}
export interface ListShape extends Common {
  kind: "list";
  item: Shape;
  min: number;
  max: number;
}
export interface EitherShape extends Common {
  kind: "either";
  options: Shape[];
}
export interface MapShape extends Common {
  kind: "map";
  keys: string[];
  value: Shape;
  max: number;
}
export type Shape =
  | (Common & { kind: "text"; max?: number })
  | (Common & { kind: "number"; min?: number; max?: number })
  | (Common & { kind: "switch" })
  | (Common & { kind: "words"; words: Word[] })
  | TableShape
  | ListShape
  | EitherShape
  | MapShape;

interface Schema {
  $defs?: Record<string, Schema>;
  $ref?: string;
  type?: string;
  title?: string;
  description?: string;
  default?: unknown;
  const?: Word;
  enum?: Word[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema;
  propertyNames?: Schema;
  minimum?: number;
  maximum?: number;
  exclusiveMaximum?: number;
  maxLength?: number;
  minItems?: number;
  maxItems?: number;
  maxProperties?: number;
}

export function shapeOf(root: Schema): TableShape {
  const tables = new Map<Schema, TableShape>();
  const read = (schema: Schema): Shape => ({
    ...bare(schema),
    about: schema.description,
    usual: schema.default ?? undefined,
  });
  const bare = (schema: Schema): Shape => {
    if (schema.$ref) return bare(root.$defs?.[schema.$ref.split("/").at(-1) ?? ""] ?? {});
    const members = (schema.anyOf ?? schema.oneOf)?.filter(({ type }) => type !== "null").map(bare);
    if (members) {
      const options = members.flatMap((each) => (each.kind === "either" ? each.options : [each]));
      return options.length > 1 ? { kind: "either", options } : (options[0] as Shape);
    }
    if (schema.enum || schema.const !== undefined)
      return { kind: "words", words: schema.enum ?? [schema.const as Word] };
    if (schema.properties) return tables.get(schema) ?? table(schema);
    switch (schema.type) {
      case "array": {
        const item = read(schema.items ?? {});
        return { kind: "list", item, min: schema.minItems ?? 0, max: schema.maxItems ?? Infinity };
      }
      case "object": {
        const keys = wordsOf(bare(schema.propertyNames ?? {})).map(String);
        const value = read(schema.additionalProperties ?? {});
        return { kind: "map", keys, value, max: schema.maxProperties ?? Infinity };
      }
      case "integer": {
        const below = schema.exclusiveMaximum;
        return { kind: "number", min: schema.minimum, max: below === undefined ? schema.maximum : below - 1 };
      }
      case "boolean":
        return { kind: "switch" };
      default:
        return { kind: "text", max: schema.maxLength };
    }
  };
  // It is noted before its fields are read, since a table may hold its own kind.
  const table = (schema: Schema): TableShape => {
    const { title: name = "", required = [], properties = {} } = schema;
    const made: TableShape = { kind: "table", name, fields: {}, required };
    tables.set(schema, made);
    for (const [key, field] of Object.entries(properties)) made.fields[key] = read(field);
    return made;
  };
  return table(root);
}

export const optionsOf = (shape: Shape) => (shape.kind === "either" ? shape.options : [shape]);
export const wordsOf = (shape?: Shape): Word[] =>
  shape ? optionsOf(shape).flatMap((each) => (each.kind === "words" ? each.words : [])) : [];
export const tablesOf = (shape: Shape) => optionsOf(shape).filter((each) => each.kind === "table");

export const isData = (value: unknown): value is Data =>
  typeof value === "object" && value !== null && !Array.isArray(value);
export const asData = (value: unknown): Data => (isData(value) ? value : {});
/** A pack may write a list of one as that one. */
export const asList = (value: unknown): unknown[] =>
  value === undefined || value === null ? [] : [value].flat();
export const asText = (value: unknown) => (typeof value === "object" ? "" : String(value ?? ""));

/** The smallest value that fits a shape. */
export function blank(shape: Shape): unknown {
  switch (shape.kind) {
    case "text":
      return "";
    case "number":
      return shape.usual ?? Math.max(shape.min ?? 1, Math.min(1, shape.max ?? 1));
    case "switch":
      return true;
    case "words":
      return shape.words[0];
    case "list":
      return Array.from({ length: shape.min }, () => blank(shape.item));
    case "table":
      return Object.fromEntries(shape.required.map((key) => [key, blank(shape.fields[key] as Shape)]));
    case "map":
      return {};
    case "either":
      return blank(tablesOf(shape)[0] ?? (shape.options[0] as Shape));
  }
}

export const at = (data: unknown, path: Path): unknown =>
  path.reduce<unknown>(
    (part, key) => (typeof key === "number" ? asList(part)[key] : asData(part)[key]),
    data,
  );

/** A copy with one part changed. `undefined` takes the part out. */
export function changed<T>(data: T, [key, ...rest]: Path, value: unknown): T {
  if (key === undefined) return value as T;
  if (typeof key === "number") {
    const list = asList(data);
    const part = changed(list[key], rest, value);
    return list.toSpliced(key, 1, ...(part === undefined ? [] : [part])) as T;
  }
  const copy = { ...asData(data), [key]: changed(asData(data)[key], rest, value) };
  if (copy[key] === undefined) delete copy[key];
  return copy as T;
}

export const startsWith = (path: Path, start: Path) => start.every((key, index) => path[index] === key);
