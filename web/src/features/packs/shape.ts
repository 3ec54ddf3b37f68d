// Reduces a pack's JSON schema to the shapes that forms need, and reads and changes the untyped data that they edit.
export type Data = Record<string, unknown>;
export type Path = (string | number)[];
export type EnumValue = string | number;

interface ShapeBase {
  description?: string;
  /** The default, used when the key is left out. */
  defaultValue?: unknown;
}
export interface TableShape extends ShapeBase {
  kind: "table";
  name: string;
  fields: Record<string, Shape>;
  required: string[];
}
export interface ListShape extends ShapeBase {
  kind: "list";
  item: Shape;
  min: number;
  max: number;
}
interface UnionShape extends ShapeBase {
  kind: "either";
  options: Shape[];
}
export interface MapShape extends ShapeBase {
  kind: "map";
  keys: string[];
  value: Shape;
  max: number;
}
export type Shape =
  | (ShapeBase & { kind: "text"; max?: number })
  | (ShapeBase & { kind: "number"; min?: number; max?: number })
  | (ShapeBase & { kind: "switch" })
  | (ShapeBase & { kind: "words"; words: EnumValue[] })
  | TableShape
  | ListShape
  | UnionShape
  | MapShape;

interface Schema {
  $defs?: Record<string, Schema>;
  $ref?: string;
  type?: string;
  title?: string;
  description?: string;
  default?: unknown;
  const?: EnumValue;
  enum?: EnumValue[];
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
    ...readType(schema),
    description: schema.description,
    defaultValue: schema.default ?? undefined,
  });
  const readType = (schema: Schema): Shape => {
    if (schema.$ref) return readType(root.$defs?.[schema.$ref.split("/").at(-1) ?? ""] ?? {});
    const members = (schema.anyOf ?? schema.oneOf)?.filter(({ type }) => type !== "null").map(readType);
    if (members) {
      const options = members.flatMap((each) => (each.kind === "either" ? each.options : [each]));
      return options.length > 1 ? { kind: "either", options } : (options[0] as Shape);
    }
    if (schema.enum || schema.const !== undefined)
      return { kind: "words", words: schema.enum ?? [schema.const as EnumValue] };
    if (schema.properties) return tables.get(schema) ?? table(schema);
    switch (schema.type) {
      case "array": {
        const item = read(schema.items ?? {});
        return { kind: "list", item, min: schema.minItems ?? 0, max: schema.maxItems ?? Infinity };
      }
      case "object": {
        const keys = enumValuesOf(readType(schema.propertyNames ?? {})).map(String);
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
  // Cache the table before reading its fields, since a schema may be recursive.
  const table = (schema: Schema): TableShape => {
    const { title: name = "", required = [], properties = {} } = schema;
    const tableShape: TableShape = { kind: "table", name, fields: {}, required };
    tables.set(schema, tableShape);
    for (const [key, field] of Object.entries(properties)) tableShape.fields[key] = read(field);
    return tableShape;
  };
  return table(root);
}

const optionsOf = (shape: Shape) => (shape.kind === "either" ? shape.options : [shape]);
export const enumValuesOf = (shape?: Shape): EnumValue[] =>
  shape ? optionsOf(shape).flatMap((each) => (each.kind === "words" ? each.words : [])) : [];
export const tablesOf = (shape: Shape) => optionsOf(shape).filter((each) => each.kind === "table");

export const isData = (value: unknown): value is Data =>
  typeof value === "object" && value !== null && !Array.isArray(value);
export const asData = (value: unknown): Data => (isData(value) ? value : {});
/** A pack may write a one-item list as just that item. */
export const asList = (value: unknown): unknown[] =>
  value === undefined || value === null ? [] : [value].flat();
export const asText = (value: unknown) => (typeof value === "object" ? "" : String(value ?? ""));

/** The smallest value that fits a shape. */
export function emptyValue(shape: Shape): unknown {
  switch (shape.kind) {
    case "text":
      return "";
    case "number":
      return shape.defaultValue ?? Math.max(shape.min ?? 1, Math.min(1, shape.max ?? 1));
    case "switch":
      return true;
    case "words":
      return shape.words[0];
    case "list":
      return Array.from({ length: shape.min }, () => emptyValue(shape.item));
    case "table":
      return Object.fromEntries(shape.required.map((key) => [key, emptyValue(shape.fields[key] as Shape)]));
    case "map":
      return {};
    case "either":
      return emptyValue(tablesOf(shape)[0] ?? (shape.options[0] as Shape));
  }
}

export const valueAt = (data: unknown, path: Path): unknown =>
  path.reduce<unknown>(
    (part, key) => (typeof key === "number" ? asList(part)[key] : asData(part)[key]),
    data,
  );

/** Returns a copy with the value at a path replaced, or removed if `value` is undefined. */
export function withValueAt<T>(data: T, [key, ...rest]: Path, value: unknown): T {
  if (key === undefined) return value as T;
  if (typeof key === "number") {
    const list = asList(data);
    const part = withValueAt(list[key], rest, value);
    return list.toSpliced(key, 1, ...(part === undefined ? [] : [part])) as T;
  }
  const copy = { ...asData(data), [key]: withValueAt(asData(data)[key], rest, value) };
  if (copy[key] === undefined) delete copy[key];
  return copy as T;
}

export const startsWith = (path: Path, start: Path) => start.every((key, index) => path[index] === key);
