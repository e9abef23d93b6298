// What the shelves and the close-up share.
export const linkTo = (id) => `#at-${encodeURIComponent(id).replaceAll("%2F", "/")}`;

// The old picture stays until the new one has loaded. One that failed, with the server stopped, is asked for again.
export function setPicture(image, url, words) {
  image.alt = words;
  if (image.getAttribute("src") !== url || (image.complete && !image.naturalWidth)) image.src = url;
}
