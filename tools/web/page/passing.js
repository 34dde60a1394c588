/* The real elements lie over the canvas and must be hit by a pointer, or a finger could not explore them. So
   whoever listens to the canvas for a mouse or a finger, SDL above all, is made to hear the elements' too. */
(() => {
  "use strict";
  const [canvas, mirror] = ["canvas", "mirror"].map(id => document.getElementById(id));
  const POINTING = /^(mouse(down|up|move|enter|leave)|touch|wheel|contextmenu)/;
  const add = canvas.addEventListener.bind(canvas), remove = canvas.removeEventListener.bind(canvas);

  canvas.addEventListener = (type, ...more) => {
    add(type, ...more);
    if (POINTING.test(type)) mirror.addEventListener(type, ...more);
    // Only SDL follows a moving finger. Until it is known to hear them, the elements let every pointer through.
    if (type === "touchmove") mirror.classList.add("heard");
  };
  canvas.removeEventListener = (type, ...more) => {
    remove(type, ...more);
    mirror.removeEventListener(type, ...more);
  };
})();
