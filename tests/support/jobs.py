"""Small DeliverBench and Harbor folders, and what a study makes of them."""

import json
from dataclasses import dataclass, field
from hashlib import sha256
from zipfile import ZIP_DEFLATED, ZipFile

from goldpin.db import tables
from goldpin.study.catalogue import load_submissions
from goldpin.study.history import latest
from goldpin.study.labels import Labels
from goldpin.study.reviewing.context import load_context
from goldpin.study.scores import study_scores
from support.sources import load, look, write, write_tree

STAGES = ["plan", "build"]  # not in the order of their names
UNITS = {"plan": "plan/process", "build": "build/process", "FINAL": "build/final"}
VIEW = "deliverbench-batch8-v1/evidence/output"
INPUTS = {"plan": "W0/quotes.csv", "build": "E01/通知.md"}
REPLY = "R01/review.md"


def digest(text):
    return sha256(text.encode()).hexdigest()


def write_json(path, value):
    return write(path, json.dumps(value))


def edit_json(path, **changes):
    write_json(path, json.loads(path.read_bytes()) | changes)


def zipped(folder, path):
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for member in sorted(folder.rglob("*")):
            archive.write(member, member.relative_to(folder.parent))
    return path


@dataclass
class Task:
    """Each unit has the items `a`, weighing 3, and `b`, weighing 1."""

    project_id: str | None = "shop"
    version: str = "1.1.0"
    instruction: str = "Be strict.\n"
    wordings: dict = field(default_factory=lambda: {"a": "It ties out.", "b": "It is clear."})
    quotes: str = "rent\n5\n"

    def criteria(self):
        bonus = {"bonus": False} if self.version == "1.1.0" else {}
        return [
            {"id": key, "description": text, "weight": 3 if key == "a" else 1, "hurdle": False}
            | {"artifact_scope": ["."], "depends_on": [], "dimension": "correctness", **bonus}
            for key, text in self.wordings.items()
        ]

    def rubric(self, unit):
        return json.dumps(
            {"schema_version": self.version, "evaluation_unit": unit, "rubrics": self.criteria()}
        )

    def contract(self):
        return {"steps": STAGES} | ({"project_id": self.project_id} if self.project_id else {})

    def inputs(self):
        return {INPUTS["plan"]: self.quotes, INPUTS["build"]: "涨租\n"}

    def files(self):
        runtime = {
            "outputs": {"plan": ["plan.md"], "build": ["build.md"]},
            "final_required_files": ["FINAL.md", "handoff.md"],
            "input_files": [
                {"candidate_path": name, "sha256": digest(text)}
                for name, text in self.inputs().items()
            ],
        }
        return {
            "deliverbench.json": json.dumps(self.contract()),
            "instruction.md": "A second shop.\n",
            "environment/data/instruction.md": "A second shop.\n",
            f"environment/data/source/{INPUTS['plan']}": self.quotes,
            f"steps/build/workdir/release_materials/{INPUTS['build']}": "涨租\n",
            **{f"steps/{stage}/instruction.md": f"Please {stage}.\n" for stage in STAGES},
            **{f"tests/steps/{stage}/rubric.json": self.rubric(stage) for stage in STAGES},
            "tests/steps/build/final_rubric.json": self.rubric("FINAL"),
            "tests/steps/build/runtime_contract.json": json.dumps(runtime),
            "tests/judge_instruction.md": self.instruction,
            "solution/reference/working/checkpoints/plan/plan.md": "The right plan.",
        }

    def write(self, folder):
        return write_tree(folder, self.files())

    def write_trial(self, folder, agent="codex", start="08:00", units=UNITS, delivered=None):
        """The judge finds `a` true and `b` false. The folder's name serves as the trial's id."""
        contract = self.contract() | {
            "expected_verdicts": {place: list(self.wordings) for place in UNITS.values()},
            "definition_sha256": {name: digest(text) for name, text in self.files().items()},
        }
        contract["contract_sha256"] = digest(json.dumps(contract, sort_keys=True))
        write_json(folder / "deliverbench_contract.json", contract)
        write_harbor_result(folder, agent, start, step_results=[cost(0.1), cost(0.2), cost(None)])
        for unit in units:
            files = {f"{unit}.md": f"{unit} of {folder.name}\n"} if delivered is None else delivered
            self._write_unit(folder, unit, files)
        return folder

    def _write_unit(self, trial, unit, files):
        folder, stage = unit_folder(trial, unit), UNITS[unit].partition("/")[0]
        so_far = STAGES[: STAGES.index(stage) + 1]
        sources = [(INPUTS[s], s, self.inputs()[INPUTS[s]], {}) for s in so_far]
        if stage == "build":
            sources.append((REPLY, stage, f"To {trial.name}", {"response_event": "review"}))
        catalogue = [
            {"candidate_path": name, "visible_from": arrival, "sha256": digest(text), **more}
            for name, arrival, text, more in sources
        ]
        view = {
            "evaluation_manifest.json": "{}",
            "source_catalog.json": json.dumps(catalogue),
            "instructions/project.md": "A second shop.\n",
            **{f"instructions/{s}.md": f"Please {s}.\n" for s in so_far},
            **{f"sources/{name}": text for name, _, text, _ in sources},
            **{f"submission/{name}": text for name, text in files.items()},
        }
        write_tree(folder / VIEW, view)
        batch = {"items": self.criteria(), "model": "judge", "instruction": self.instruction}
        write_json(folder / "deliverbench-batch8-v1/batches/b0001-0/contract.json", batch)
        rubric = "final_rubric.json" if unit == "FINAL" else "rubric.json"
        result = {
            "status": "graded",
            "judge_model": "judge",
            "sessions": [{"verdict": verdict(key, key == "a")} for key in self.wordings],
            "criteria": [c | verdict(c["id"], c["id"] == "a") for c in self.criteria()],
            "input_sha256": {rubric: digest(self.rubric(unit))},
            "artifact_manifest": [
                {"path": name, "kind": "file", "sha256": digest(text)}
                for name, text in view.items()
            ],
        }
        write_json(folder / "result.json", result)


def unit_folder(trial, unit):
    stage, kind = UNITS[unit].split("/")
    return trial / "steps" / stage / "verifier" / kind


def verdict(key, hit):
    return {"rubric_id": key, "status": "graded", "hit": hit, "reason": "So.", "evidence": ["L1"]}


def cost(dollars):
    return {"agent_result": {"cost_usd": dollars}}


def write_harbor_result(folder, agent="codex", start="08:00", **more):
    config = {
        "trial_name": folder.name,
        "job_id": "job",
        "task": {"path": "tasks/memo"},
        "agent": {"name": agent, "model_name": "lab/m"},
    }
    write_json(folder / "config.json", config)
    result = {
        "id": f"id-{folder.name}",
        "task_name": "memo",
        "trial_name": folder.name,
        "config": config,
        "agent_info": {"name": agent, "model_info": {"name": "m", "provider": "lab"}},
        "started_at": f"2026-09-01T{start}:00Z",
    }
    write_json(folder / "result.json", result | more)


def scores(location, by="judge"):
    """By system and attempt, along the timeline."""
    found = {}
    for row in look(location, study_scores, by).submissions:
        found.setdefault((row["system"].split()[0], row["attempt"]), []).append(row["score"])
    return found


def contexts(location):
    """By unit, the harness's name and attempt."""

    def read(connection):
        return {
            (s.unit.name, s.system.split()[0], s.attempt): load_context(
                connection, s, with_references=True
            )
            for s in load_submissions(connection)
        }

    return load(location, read)


def current_rows(location, table):
    query = latest(tables.metadata.tables[table])
    return load(location, lambda connection: connection.execute(query).all())


def judges(location):
    return [rater.name for rater in load(location, Labels).raters]


def stale(location):
    return load(location, Labels).stale_verdicts


def hashes(files):
    return {file.name: file.sha256 for file in files}
