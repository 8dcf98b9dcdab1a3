// Builds and runs the C# under render/runtimes/monogame/tests.

import fs from 'node:fs';
import path from 'node:path';
import { attempt, newFolder, root, run } from './support.js';

export const env = {
  ...process.env,
  DOTNET_CLI_TELEMETRY_OPTOUT: '1',
  DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE: '1',
  DOTNET_NOLOGO: '1',
  DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1',
};

export const hasDotnet = attempt('dotnet', ['--version'], { env }).status === 0;

/** Builds with no network and leaves nothing beside the project. Gives the path of the program's .dll. */
export function built(project, properties = {}) {
  const output = newFolder();
  const settings = Object.entries(properties).map(([name, value]) => `-p:${name}=${value}`);
  const options = [
    '--artifacts-path',
    newFolder(),
    '--output',
    output,
    '--source',
    newFolder(),
    '--disable-build-servers',
  ];
  run('dotnet', ['build', project, '--configuration', 'Release', ...options, ...settings], { env });
  return path.join(
    output,
    fs.readdirSync(output).find((name) => name === `${path.parse(project).name}.dll`),
  );
}

export const testProject = (name) => path.join(root, 'render/runtimes/monogame/tests', name, `${name}.csproj`);
