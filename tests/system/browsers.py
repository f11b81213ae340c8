"""Headless browsers with JavaScript off, driven by real mouse events. The tests' own expressions
still run, through the debugging protocol, but only to read the page."""

import base64
import json
import os
import shutil
import socket
import subprocess
import time
from pathlib import Path
from typing import Any

Point = tuple[float, float]


def find_program(*names: str) -> str:
    for name in names:
        if path := shutil.which(name):
            return path
    raise FileNotFoundError(f"{names[0]} is not on the PATH")


class Browser:
    process: "subprocess.Popen[bytes]"

    def open(self, page: Path) -> None:
        raise NotImplementedError

    def read(self, expression: str) -> Any:
        raise NotImplementedError

    def click(self, point: Point, seconds_down: float = 0) -> None:
        raise NotImplementedError

    def settle(self) -> None:
        """Waits until nothing on the board moves."""
        while self.read("document.forms[0].getAnimations({subtree: true})"
                        ".some(it => it.playState == 'running')"):
            time.sleep(0.06)

    def boxes(self, selector: str) -> list[dict[str, Any]]:
        """The place, size, text and data of each element. `seen` is false if it has no size."""
        return list(self.read(f"""[...document.querySelectorAll({json.dumps(selector)})].map(e => {{
            const box = e.getBoundingClientRect();
            return {{x: box.x + box.width / 2, y: box.y + box.height / 2, width: box.width,
                     height: box.height, text: e.textContent,
                     seen: box.width > 0 && getComputedStyle(e).visibility == 'visible',
                     z: getComputedStyle(e).zIndex, ...e.dataset}};
        }})"""))

    def press(self, selector: str, seconds_down: float = 0) -> None:
        box = next(box for box in self.boxes(selector) if box["seen"])
        self.click((box["x"], box["y"]), seconds_down)
        self.settle()

    def shows(self, selector: str) -> bool:
        return any(box["seen"] for box in self.boxes(selector))

    def close(self) -> None:
        self.process.terminate()
        self.process.wait()


class Chromium(Browser):
    """Speaks the DevTools protocol over the file descriptors 3 and 4."""

    def __init__(self, profile: Path) -> None:
        command = [find_program("chromium", "chromium-browser", "google-chrome"), "--headless",
                   "--remote-debugging-pipe", "--disable-gpu", "--disable-quic", "--no-first-run",
                   "--disable-background-networking", "--disable-component-update",
                   "--disable-sync", "--hide-scrollbars", f"--user-data-dir={profile}"]
        if os.geteuid() == 0:
            command.append("--no-sandbox")
        self.process = subprocess.Popen(
            ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null', "sh", *command],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, bufsize=0)
        self.received = b""
        self.calls = 0
        self.session: dict[str, str] = {}
        self.is_phone = False
        target = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", flatten=True, **target)
        self.call("Emulation.setScriptExecutionDisabled", value=True)
        self.call("Performance.enable")
        self.resize(1100, 900)

    def call(self, method: str, **params: Any) -> Any:
        assert self.process.stdin and self.process.stdout
        self.calls += 1
        request = {"id": self.calls, "method": method, "params": params, **self.session}
        self.process.stdin.write(json.dumps(request).encode() + b"\0")
        while True:
            while b"\0" not in self.received:
                more = self.process.stdout.read(1 << 20)
                if not more:
                    raise RuntimeError("Chromium has ended")
                self.received += more
            message, self.received = self.received.split(b"\0", 1)
            reply = json.loads(message)
            if "error" in reply:
                raise RuntimeError(f"{method}: {reply['error']}")
            if reply.get("id") == self.calls:
                return reply["result"]

    def resize(self, width: int, height: int, is_phone: bool = False) -> None:
        self.is_phone = is_phone
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height,
                  deviceScaleFactor=1, mobile=is_phone)
        self.call("Emulation.setTouchEmulationEnabled", enabled=is_phone)

    def prefer(self, motion: bool = False, forced_colours: bool = False) -> None:
        self.call("Emulation.setEmulatedMedia", features=[
            {"name": "prefers-reduced-motion", "value": "no-preference" if motion else "reduce"},
            {"name": "forced-colors", "value": "active" if forced_colours else "none"}])

    def type(self, *keys: str) -> None:
        codes = {"Tab": 9, "Enter": 13, " ": 32, "ArrowLeft": 37, "ArrowRight": 39}
        for name in keys:
            key = name.removeprefix("Shift+")
            event = {"key": key, "windowsVirtualKeyCode": codes[key],
                     "modifiers": 8 * (key != name)}
            self.call("Input.dispatchKeyEvent", type="keyDown", **event,
                      text={"Enter": "\r", " ": " "}.get(key, ""))
            self.call("Input.dispatchKeyEvent", type="keyUp", **event)

    def tab_to(self, selector: str, key: str = "Tab") -> None:
        for _ in range(60):
            if self.read(f"document.activeElement.matches({json.dumps(selector)})"):
                return
            self.type(key)
        raise AssertionError(f"{key} does not reach {selector}")

    def spoken(self) -> str:
        nodes = self.call("Accessibility.getFullAXTree")["nodes"]
        return " ".join(node["name"]["value"] for node in nodes
                        if not node["ignored"] and "name" in node)

    def open(self, page: Path) -> None:
        self.call("Page.navigate", url=page.as_uri())
        while self.read("[location.href, document.readyState]") != [page.as_uri(), "complete"]:
            time.sleep(0.05)

    def read(self, expression: str) -> Any:
        reply = self.call("Runtime.evaluate", expression=expression, returnByValue=True)
        if "exceptionDetails" in reply:
            raise RuntimeError(reply["result"]["description"])
        return reply["result"].get("value")

    def click(self, point: Point, seconds_down: float = 0) -> None:
        x, y = point
        if self.is_phone:
            self.call("Input.dispatchTouchEvent", type="touchStart", touchPoints=[{"x": x, "y": y}])
            self.call("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
            time.sleep(0.2)
            return
        button = {"x": x, "y": y, "button": "left", "clickCount": 1}
        self.call("Input.dispatchMouseEvent", type="mousePressed", **button)
        time.sleep(seconds_down)
        self.call("Input.dispatchMouseEvent", type="mouseReleased", **button)

    def cpu_seconds(self) -> tuple[float, float]:
        """Of the page's main thread, and of its whole process."""
        metrics = {m["name"]: m["value"] for m in self.call("Performance.getMetrics")["metrics"]}
        return metrics["ThreadTime"], metrics["ProcessTime"]

    def picture(self) -> bytes:
        return base64.b64decode(self.call("Page.captureScreenshot")["data"])

    def printed(self) -> bytes:
        return base64.b64decode(self.call("Page.printToPDF", preferCSSPageSize=True)["data"])


class Firefox(Browser):
    """Speaks Marionette, on a loopback port that Firefox picks and writes into its profile."""

    def __init__(self, profile: Path) -> None:
        settings = {"javascript.enabled": False, "marionette.port": 0, "ui.prefersReducedMotion": 1}
        profile.mkdir()
        (profile / "user.js").write_text("".join(
            f'user_pref("{name}", {json.dumps(value)});\n' for name, value in settings.items()))
        self.process = subprocess.Popen(
            [find_program("firefox-esr", "firefox"), "--headless", "--marionette", "--offline",
             "--no-remote", "--width=1100", "--height=1000", "--profile", str(profile)],
            stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        port = profile / "MarionetteActivePort"
        while not (port.exists() and port.read_text()):
            if self.process.poll() is not None:
                raise RuntimeError("Firefox has ended")
            time.sleep(0.1)
        self.stream = socket.create_connection(("127.0.0.1", int(port.read_text()))).makefile("rwb")
        self.receive()
        self.call("WebDriver:NewSession")

    def receive(self) -> Any:
        length = b""
        while (byte := self.stream.read(1)).isdigit():
            length += byte
        return json.loads(self.stream.read(int(length)))

    def call(self, method: str, **params: Any) -> Any:
        request = json.dumps([0, 1, method, params]).encode()
        self.stream.write(b"%d:%s" % (len(request), request))
        self.stream.flush()
        _, _, error, result = self.receive()
        if error:
            raise RuntimeError(f"{method}: {error['message']}")
        return result

    def open(self, page: Path) -> None:
        self.call("WebDriver:Navigate", url=page.as_uri())

    def read(self, expression: str) -> Any:
        return self.call("WebDriver:ExecuteScript", script=f"return {expression}", args=[],
                         sandbox="reader")["value"]

    def click(self, point: Point, seconds_down: float = 0) -> None:
        steps = [{"type": "pointerMove", "x": round(point[0]), "y": round(point[1])},
                 {"type": "pointerDown", "button": 0},
                 {"type": "pause", "duration": round(1000 * seconds_down)},
                 {"type": "pointerUp", "button": 0}]
        self.call("WebDriver:PerformActions",
                  actions=[{"type": "pointer", "id": "mouse", "actions": steps}])
