// Files coming in by a drop or the picker, and going out as downloads.

const LARGEST_FILE = 64 * 1024 * 1024; // a replay's limit, which is the highest
const KEEP_DOWNLOAD_MS = 60000;

/**
 * One byte past the limit is enough for the program to refuse a file and say why.
 * @param {File} file
 */
export async function readFile(file) {
    const bytes = new Uint8Array(await file.slice(0, LARGEST_FILE + 1).arrayBuffer());
    return { bytes, modified: Date.now() };
}

/**
 * @param {HTMLInputElement} picker
 * @param {(file: File) => void} take
 */
export function listenForFiles(picker, take) {
    window.addEventListener("dragover", (event) => event.preventDefault());
    window.addEventListener("drop", (event) => {
        event.preventDefault();
        [...(event.dataTransfer?.files ?? [])].forEach(take);
    });
    picker.addEventListener("change", () => {
        [...(picker.files ?? [])].forEach(take);
        picker.value = "";
    });
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function offerFile(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_DOWNLOAD_MS);
}
