// Real Chromium, on the same OpenGL driver as `standee render`. It needs a display, such as xvfb-run's.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { chromium } from 'playwright-core';
import { newFolder, readPng, root, run, threeFolder } from './support.js';

export const launch = () =>
  chromium.launch({
    executablePath: process.env.STANDEE_CHROMIUM ?? run('sh', ['-c', 'command -v chromium']).trim(),
    headless: false,
    args: ['--use-angle=gl', '--ignore-gpu-blocklist', '--enable-gpu'],
  });

/** A page that fails the test `t` when it logs an error, and counts its draw calls in `drawCalls`. */
export async function newPage(t, browser, [width, height], options = {}) {
  const page = await browser.newPage({ viewport: { width, height }, ...options });
  const complaints = [];
  page.setDefaultTimeout(180_000);
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (message) => /THREE\.|GL_INVALID|WebGL: /.test(message.text()) && complaints.push(message.text()));
  await page.addInitScript(() => {
    const { prototype } = WebGL2RenderingContext;
    globalThis.drawCalls = 0;
    for (const name of ['drawElements', 'drawElementsInstanced']) {
      const draw = prototype[name];
      prototype[name] = function (...args) {
        globalThis.drawCalls++;
        draw.apply(this, args);
      };
    }
  });
  t.after(async () => {
    await page.close();
    assert.deepEqual(complaints, []);
  });
  return page;
}

export const pictureOfAddress = (address) => readPng(Buffer.from(address.split(',')[1], 'base64'));

/** The canvas, once the page has had a frame in which to draw. */
export async function canvasOf(page) {
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  return pictureOfAddress(await page.evaluate(() => document.querySelector('canvas').toDataURL()));
}

/** Serves each folder under its key, on this machine alone. Gives the server, with its `url`. */
export async function serve(folders) {
  const types = { '.js': 'text/javascript', '.html': 'text/html' };
  const server = http.createServer((request, response) => {
    const [, key, ...names] = new URL(request.url, 'http://localhost').pathname.split('/').map(decodeURIComponent);
    fs.readFile(path.join(folders[key] ?? '', ...names), (error, bytes) => {
      if (error || !folders[key]) return response.writeHead(404).end();
      response.writeHead(200, { 'content-type': types[path.extname(names.at(-1))] ?? 'application/octet-stream' });
      response.end(bytes);
    });
  });
  await new Promise((done) => server.listen(0, '127.0.0.1', done));
  return Object.assign(server.unref(), { url: `http://127.0.0.1:${server.address().port}` });
}

/**
 * A game's own page, in the folder `game`, with the other `folders` served beside it. Its globals are `THREE`, a
 * `renderer`, and what the module standee-three exports. The folder `three` is the release of three.js to use.
 */
export async function gamePage(t, browser, { game = newFolder(), ...folders }) {
  const imports = {
    three: '/three/build/three.module.js',
    'three/addons/': '/three/examples/jsm/',
    'standee-three': '/runtimes/three/src/index.js',
  };
  fs.writeFileSync(
    path.join(game, 'index.html'),
    `<script type="importmap">${JSON.stringify({ imports })}</script>
     <script type="module">
       import * as THREE from 'three';
       import * as standee from 'standee-three';
       Object.assign(globalThis, standee, { THREE, renderer: new THREE.WebGLRenderer() });
     </script>`,
  );
  const server = await serve({ game, three: threeFolder, ...folders, runtimes: path.join(root, 'render/runtimes') });
  const page = await newPage(t, browser, [100, 100]);
  t.after(() => server.close());
  await page.goto(`${server.url}/game/index.html`);
  return page;
}
