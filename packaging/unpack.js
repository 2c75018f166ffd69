// Runs in the one file, and gives `fileUrl` the files that it holds. Safari 15.4 cannot inflate.

import { gunzipSync } from "fflate";

const unpacked = new Map();

window.heldFileUrl = (path) => {
  if (!unpacked.has(path)) {
    const { textContent, dataset } = document.querySelector(`script[data-file="${path}"]`);
    const text = atob(textContent);
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
    unpacked.set(path, URL.createObjectURL(new Blob([gunzipSync(bytes)], { type: dataset.type })));
  }
  return unpacked.get(path);
};
