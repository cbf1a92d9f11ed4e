"""Real browsers on a private X display, watched through its pixels as a user would watch them."""
import contextlib
import glob
import json
import os
import shutil
import signal
import subprocess
import time

import numpy
from PIL import ImageGrab

SCREEN = (800, 600)
PATIENCE_SECONDS = 120

# Shows the picture that `showing.json` names, on its page colour, with a marker above its corner.
PAGE = """<!doctype html><body style="margin:24px">
<div style="width:8px;height:8px"></div><img style="display:block"><script type="module">
const [marker, image] = document.body.children;
for (let shown; ; await new Promise(wake => setTimeout(wake, 100))) {
  const { file, page, mark } = await (await fetch('showing.json', { cache: 'no-store' })).json();
  if (mark === shown) continue;
  shown = mark;
  image.onload = () => { marker.style.background = `rgb(255,${mark},255)`; };
  image.style.background = page;
  image.src = `${file}?${mark}`;
}
</script>"""

CHROMIUM_FLAGS = [
    "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
    "--disable-component-update", "--disable-sync", "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    *(["--no-sandbox"] if os.geteuid() == 0 else []),
]

FIREFOX_PREFERENCES = {
    "network.dns.disabled": True, "network.trr.mode": 5, "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False, "network.connectivity-service.enabled": False,
    "browser.aboutwelcome.enabled": False, "browser.preonboarding.enabled": False,
    "browser.shell.checkDefaultBrowser": False, "termsofuse.bypassNotification": True,
    "browser.startup.homepage_override.mstone": "ignore",
    "datareporting.policy.dataSubmissionEnabled": False,
}


def chromium(url, profile):
    return ["chromium", *CHROMIUM_FLAGS, f"--user-data-dir={profile}", "--window-position=0,0",
            "--window-size={},{}".format(*SCREEN), f"--app={url}"]


def firefox(url, profile):
    (profile / "user.js").write_text("".join(
        f"user_pref({json.dumps(name)}, {json.dumps(value)});\n"
        for name, value in FIREFOX_PREFERENCES.items()))
    return [shutil.which("firefox") or "firefox-esr", "--no-remote", "--profile", profile,
            "--width", str(SCREEN[0]), "--height", str(SCREEN[1]), url]


def webkit(url, _profile):
    found = glob.glob("/usr/lib/*/webkit2gtk-*/MiniBrowser")
    return [shutil.which("MiniBrowser") or found[0], url]


ENGINES = {"chromium": chromium, "firefox": firefox, "webkit": webkit}


@contextlib.contextmanager
def running(command, **options):
    process = subprocess.Popen(command, process_group=0, stderr=subprocess.DEVNULL, **options)
    try:
        yield process
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.communicate()


class Viewer:
    def __init__(self, folder, display):
        self.folder, self.display, self.mark = folder, display, 0

    def grab(self):
        return numpy.asarray(ImageGrab.grab(xdisplay=self.display))

    def show(self, file, page):
        """Returns the top and left of the picture, once it is on the screen."""
        self.mark += 1
        order = self.folder / "order.json"
        order.write_text(json.dumps({"file": file, "page": page, "mark": self.mark}))
        order.replace(self.folder / "showing.json")
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            rows, columns = numpy.nonzero((self.grab() == (255, self.mark, 255)).all(axis=2))
            if len(rows) == 8 * 8:
                return rows[-1] + 1, columns[0]
            time.sleep(0.1)
        raise TimeoutError(f"{file} never appeared")

    def watch(self, file, page, side):
        """Yields the picture as it plays in an <img>, again and again."""
        top, left = self.show(file, page)
        while True:
            time.sleep(0.05)
            yield self.grab()[top:top + side, left:left + side]


@contextlib.contextmanager
def viewer(engine, folder, url, profile):
    """Opens a browser on `folder`, which `url` serves."""
    (folder / "index.html").write_text(PAGE)
    (folder / "showing.json").write_text("{}")
    screen = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-nocursor",
              "-screen", "0", "{}x{}x24".format(*SCREEN)]
    with running(screen, stdout=subprocess.PIPE, text=True) as server:
        display = ":" + server.stdout.readline().strip()
        environment = {**os.environ, "DISPLAY": display, "HOME": str(profile), "NO_AT_BRIDGE": "1",
                       "GDK_BACKEND": "x11", "WAYLAND_DISPLAY": ""}
        with running(ENGINES[engine](url, profile), env=environment, stdout=subprocess.DEVNULL):
            yield Viewer(folder, display)
