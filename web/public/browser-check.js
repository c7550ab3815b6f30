/* Tells a browser that is too old so. It is a plain script in old syntax, which such a browser can still read. */
(function () {
  var isRecent = false;
  try {
    new RegExp('(?<=a)b');
    isRecent = 'toSorted' in [] && CSS.supports('color', 'color-mix(in srgb, red, blue)');
    // eslint-disable-next-line @typescript-eslint/no-unused-vars -- Old browsers need the name.
  } catch (error) {
    // It has no lookbehind.
  }
  if (isRecent) return;
  var notice = document.createElement('p');
  notice.id = 'too-old';
  notice.setAttribute('role', 'alert');
  notice.style.cssText = 'margin: 0; padding: 1em; background: #fcf2db; color: #1a1f2b';
  notice.textContent =
    'This browser is too old for Cipherbench, so some or all of its pages will not work. It needs ' +
    'Safari or iOS 16.4, Firefox 115, Chrome or Edge 111, or later. Update it, or share a neighbour\u2019s device.';
  document.body.insertBefore(notice, document.body.firstChild);
})();
