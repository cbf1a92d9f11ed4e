// Writes the models, and beside each the poses that three.js gives it: npm install && npm run generate
import {mkdirSync, writeFileSync} from 'node:fs';
import {colladaModels} from './collada.mjs';
import {fbxModels} from './fbx.mjs';
import {gltfModels} from './gltf.mjs';
import {poses} from './three.mjs';

async function generate() {
  mkdirSync('models', {recursive: true});
  for (const [name, contents] of Object.entries({...gltfModels, ...colladaModels, ...fbxModels})) {
    writeFileSync(`models/${name}`, contents);
    const lines = (await poses(`models/${name}`)).map(pose => JSON.stringify(pose));
    writeFileSync(`models/${name}.poses`, `[${lines.join(',\n')}]\n`);
  }
}

generate();
