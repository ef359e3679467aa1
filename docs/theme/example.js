// Tells the manual how tall this example is. From disk, the manual may not look into the frame.
new ResizeObserver(() => parent.postMessage({ exampleHeight: document.body.offsetHeight }, '*')).observe(document.body);
