import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import ts from 'typescript';

/** The source file that a relative import names, if it names one. */
function fileOf(specifier, importer) {
  const file = resolve(dirname(importer), `${specifier}.ts`);
  return specifier.startsWith('.') && existsSync(file) ? file : undefined;
}

const known = new Map();

function importsOf(file) {
  if (!known.has(file)) {
    const { importedFiles } = ts.preProcessFile(readFileSync(file, 'utf8'));
    known.set(
      file,
      importedFiles.flatMap(({ fileName }) => fileOf(fileName, file) ?? []),
    );
  }
  return known.get(file);
}

/** The shortest chain of imports from one file to another. */
function chain(from, to) {
  const chains = new Map([[from, [from]]]);
  for (const [file, path] of chains) {
    if (file === to) return path;
    for (const next of importsOf(file)) if (!chains.has(next)) chains.set(next, [...path, next]);
  }
  return undefined;
}

/** An ESLint rule. Those in the import plugins pass over `import type`, which ties files together just as much. */
export const noImportCircle = {
  meta: { type: 'problem', schema: [], messages: { circle: 'These files import in a circle: {{files}}.' } },
  create(context) {
    // An editor keeps the linter running, and this is the file that has changed.
    known.delete(context.filename);
    const check = ({ source }) => {
      const imported = typeof source?.value === 'string' && fileOf(source.value, context.filename);
      const circle = imported && chain(imported, context.filename);
      if (!circle) return;
      const files = [context.filename, ...circle].map((file) => basename(file)).join(' → ');
      context.report({ node: source, messageId: 'circle', data: { files } });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};
