// Any browser can run this file. main.js takes the notice away, if it gets to its own end.

addEventListener("load", function () {
  var notice = document.getElementById("too-old");
  if (notice) {
    notice.removeAttribute("hidden");
  }
});
