// Public: the Vite plugin. It serves a game's bundle, has running scenes reload when that changes, and puts it into builds.

import { spawn, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import readline from 'node:readline';

/** @import {Connect, Plugin, ResolvedConfig, ViteDevServer} from 'vite' */

/**
 * @typedef {object} Options
 * @property {string} [url] Where the game finds the bundle, under Vite's `base`. By default, `standee`.
 * @property {string} [program] The path of Standee's program. By default it is looked for on the PATH.
 */

const changeEvent = 'standee:change';
const clientPath = '/@standee/live-editing';
/** A scene adds itself to this set when it is loaded, and leaves it when it is disposed of. */
const client = `
const scenes = (globalThis.standeeLiveScenes ??= new Set());
import.meta.hot.on('${changeEvent}', () => {
  // With no scene to reload, the page may still hold pictures of the last export, or have failed to start.
  if (scenes.size === 0) location.reload();
  for (const scene of scenes) scene.reload().catch((error) => console.warn(error.message));
});`;
/** An export replaces several files. The scenes reload once it has been quiet for this many milliseconds. */
const settlingTime = 50;

/** A bundle also holds declarations for compilers, which a running game does not need. */
const isForGame = (/** @type {string} */ name) => /^[^./\\][^/\\]*\.(standee|json|png|glb)$/i.test(name);

const isFolder = (/** @type {string} */ file) => !/\.standee(-project)?$/i.test(file);

const newFolder = () => fs.mkdtempSync(path.join(os.tmpdir(), 'standee-bundle-'));

/** @type {(source: string, folder: string) => string[]} */
const exportArguments = (source, folder) => ['export', source, '--to', 'bundle', '-o', folder];

/**
 * Throws when the program cannot be started.
 * @type {(program: string, source: string, folder: string) => {hasFailed: boolean, messages: string}}
 */
function exportOnce(program, source, folder) {
  const { error, status, stderr } = spawnSync(program, exportArguments(source, folder), { encoding: 'utf8' });
  if (error) throw new Error(`${program} cannot be run: ${error.message}; give its path as the option "program"`);
  return { hasFailed: status !== 0, messages: stderr.trim() };
}

/**
 * A missing file is answered here, because Vite would answer with the game's page.
 * @type {(folder: string) => Connect.NextHandleFunction}
 */
const serveFolder = (folder) => async (request, response) => {
  try {
    const name = decodeURIComponent((request.url ?? '').split('?')[0].slice(1));
    if (!isForGame(name)) throw new Error(`${name} is no file of a bundle`);
    const bytes = await fs.promises.readFile(path.join(folder, name));
    response.writeHead(200, { 'cache-control': 'no-store', 'content-type': 'application/octet-stream' }).end(bytes);
  } catch {
    response.writeHead(404).end();
  }
};

/** @type {(server: ViteDevServer, folder: string) => void} */
function announceChanges(server, folder) {
  /** @type {NodeJS.Timeout | undefined} */
  let timer;
  server.watcher.add(folder).on('all', (_, file) => {
    if (path.dirname(file) !== folder || !isForGame(path.basename(file))) return;
    clearTimeout(timer);
    timer = setTimeout(() => server.ws.send(changeEvent), settlingTime);
  });
}

/**
 * Exports now, and then at each change. Returns a function that ends it and removes the folder.
 * @type {(program: string, source: string, folder: string, logger: ResolvedConfig['logger']) => () => void}
 */
function keepExporting(program, source, folder, logger) {
  const child = spawn(program, [...exportArguments(source, folder), '--watch'], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  readline.createInterface(child.stderr).on('line', (line) => logger.info(line, { timestamp: true }));
  child.on('error', ({ message }) => logger.error(message));
  child.on('exit', (status) => status && logger.error(`${program} has stopped, so changes are no longer exported`));
  const stop = () => {
    process.off('exit', stop).off('SIGINT', interrupt);
    child.kill();
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  };
  // Ctrl+C ends Node.js with no 'exit' event, unless something listens for it.
  const interrupt = () => {
    stop();
    if (process.listenerCount('SIGINT') === 0) process.kill(process.pid, 'SIGINT');
  };
  process.on('exit', stop).on('SIGINT', interrupt);
  return stop;
}

/**
 * @param {string} source A project or a scene, which the plugin exports, or the folder of a bundle that something else
 *   exports. It counts from Vite's `root`.
 * @param {Options} [options]
 * @returns {Plugin}
 */
export default function standee(source, { url = 'standee', program = 'standee' } = {}) {
  if (typeof source !== 'string')
    throw new Error('the Standee plugin needs the path of a project, a scene or a bundle');
  const place = url.replace(/^\/+|\/+$/g, '');
  if (!place) throw new Error('the Standee plugin\'s "url" must name a folder');
  /** @type {ResolvedConfig} */
  let config;
  /** @type {string} */
  let file;
  /**
   * Oldest first. When Vite restarts, it makes the new server before it closes the old one.
   * @type {(() => void)[]}
   */
  const stops = [];
  return {
    name: 'standee',
    configResolved(resolved) {
      config = resolved;
      file = path.resolve(config.root, source);
      if (!fs.existsSync(file)) throw new Error(`the Standee plugin cannot find ${file}`);
    },
    configureServer(server) {
      const folder = isFolder(file) ? file : newFolder();
      if (folder !== file) {
        try {
          // The page must not ask before there is a bundle. What is wrong with it is said by the export that watches.
          exportOnce(program, file, folder);
        } catch (error) {
          fs.rmSync(folder, { recursive: true });
          throw error;
        }
        stops.push(keepExporting(program, file, folder, config.logger));
      }
      server.middlewares.use(encodeURI(`${decodeURI(config.base)}${place}`), serveFolder(folder));
      announceChanges(server, folder);
    },
    resolveId: (id) => (id === clientPath ? id : undefined),
    load: (id) => (id === clientPath ? client : undefined),
    transformIndexHtml: {
      order: 'pre',
      handler: (_, { server }) =>
        server ? [{ tag: 'script', attrs: { type: 'module', src: clientPath }, injectTo: 'head-prepend' }] : [],
    },
    generateBundle() {
      const folder = isFolder(file) ? file : newFolder();
      try {
        const { hasFailed, messages } = folder === file ? {} : exportOnce(program, file, folder);
        if (hasFailed) this.error(messages || `${program} could not export ${file}`);
        if (messages) this.warn(messages);
        const names = fs.readdirSync(folder).filter(isForGame);
        if (!names.some((name) => name.endsWith('.standee'))) this.error(`${folder} holds no bundle`);
        for (const name of names)
          this.emitFile({
            type: 'asset',
            fileName: `${place}/${name}`,
            source: fs.readFileSync(path.join(folder, name)),
          });
      } finally {
        if (folder !== file) fs.rmSync(folder, { recursive: true });
      }
    },
    buildEnd: () => stops.shift()?.(),
  };
}
