"""Classroom 50 starts this in the student's checkout. It leaves result.json and release-body.md there."""

import json
import os
import subprocess
import sys
from datetime import datetime, timezone
from pathlib import Path

BUNDLE = Path(os.environ.get("CLASSROOM50_BUNDLE_DIR") or Path(__file__).parent).resolve()
NOT_GRADED = "Not graded. The autograder itself failed, which says nothing about your program. Please tell the staff.\n"


def write(name: str, text: str) -> None:
    # The checkout is the student's, and may hold a link of this name.
    Path(name).unlink(missing_ok=True)
    Path(name).write_text(text, encoding="utf-8")


def leave(scores: dict, markdown: str) -> None:
    env = os.environ.get
    commit = env("COMMIT_URL", "")
    result = {
        "schema": "classroom50/result/v1",
        "classroom": env("CLASSROOM", ""),
        "assignment": env("ASSIGNMENT", ""),
        "submission": env("SUBMISSION_TAG", ""),
        "commit": commit,
        "release": env("RELEASE_URL") or commit,
        "review": env("REVIEW_URL") or commit,
        "datetime": datetime.now(timezone.utc).strftime("%Y-%m-%dT%H:%M:%SZ"),
        **scores,
    }
    write("result.json", json.dumps(result, indent=2) + "\n")
    write("release-body.md", markdown)


def grade() -> dict:
    harness = BUNDLE / "samplerun"
    if any(Path().rglob("*.ts")) and not (harness / "node_modules").exists():
        # It installs esbuild, which builds TypeScript.
        subprocess.run(["npm", "install", "--no-audit", "--no-fund"], cwd=harness, stdout=sys.stderr)
    command = ["node", harness / "dist" / "platform.js", "classroom50", BUNDLE / "assignment", "."]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


leave({"score": 0, "max-score": 0, "tests": []}, NOT_GRADED)
try:
    leave(**grade())
except (OSError, subprocess.CalledProcessError) as error:
    # Any exit but 0 tells Classroom 50 that the fault is the infrastructure's.
    sys.exit(f"samplerun could not grade: {error}")
