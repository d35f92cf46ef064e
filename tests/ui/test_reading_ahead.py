from support.workload import add_work


def test_the_next_submissions_file_is_on_show_as_soon_as_it_is_asked_for(launch, qtbot, tmp_path):
    study = add_work(tmp_path, tmp_path / "study.goldpin", {"first": 1, "second": 1}, systems=["a"])
    ann = launch(str(study), "Ann")
    desk, panes = ann.screen.session.desk, ann.screen.panes
    (coming,) = desk.preview(desk.tasks[1]).submitted
    qtbot.waitUntil(lambda: panes.documents.held(coming) is not None, timeout=60_000)
    assert panes.active.file != coming
    assert len(desk.opened_reviews()) == 1

    ann.window.commands["next_task"].trigger()

    assert panes.active.file == coming
    assert panes.active.viewer is not None
