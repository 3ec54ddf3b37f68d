// Writes src/api/schema.ts from the server's OpenAPI description, read from standard input.
import { readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const { schemas } = JSON.parse(readFileSync(0, "utf8")).components;
// A field's title would become a type of its own.
const untitled = JSON.stringify(schemas, (key, value) =>
  key === "title" && typeof value === "string" ? undefined : value,
);
const root = { type: "object", $defs: JSON.parse(untitled.replaceAll("#/components/schemas/", "#/$defs/")) };
const options = { unreachableDefinitions: true, additionalProperties: false, bannerComment: "// Generated." };
writeFileSync(new URL("../src/api/schema.ts", import.meta.url), await compile(root, "Api", options));
