"""The gate before anything that names systems or shows others' verdicts."""

from collections.abc import Callable, Collection

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from goldpin.model.errors import GoldpinError
from goldpin.study.exposures import Shown, record_exposure
from goldpin.study.reviewing.desk import blind_work_left
from goldpin.study.store import Store
from goldpin.ui.messages import ask, tell


def unblind(
    window: QWidget,
    store: Store,
    person: str,
    shown: Shown,
    then: Callable[[], object],
    among: Collection[str] | None = None,
) -> None:
    """Warn a person who still has blind work, record what they are shown, and go on."""
    translate = QCoreApplication.translate

    def record_and_go_on() -> None:
        try:
            record_exposure(store, person, shown, among)
        except GoldpinError as error:
            tell(window, str(error), warning=True)
        else:
            then()

    try:
        unfinished = blind_work_left(store, person, among)
    except GoldpinError as error:
        tell(window, str(error), warning=True)
        return
    if not unfinished:
        record_and_go_on()
        return
    what, go_on = _warning(shown)
    cost = translate(
        "Blindness",
        "Submissions that {} has not finished: {}. From now on, any verdict given on them under "
        "that name will be recorded as not blind. This cannot be undone.",
    ).format(person, unfinished)
    ask(window, f"{what}\n\n{cost}", go_on, record_and_go_on)


def _warning(shown: Shown) -> tuple[str, str]:
    translate = QCoreApplication.translate
    show = translate("Blindness", "Show anyway")
    return {
        Shown.RESULTS: (
            translate("Blindness", "The results name each system and show everyone's verdicts."),
            translate("Blindness", "Show the results"),
        ),
        Shown.EXPORT: (
            translate("Blindness", "An export names each system and holds everyone's verdicts."),
            translate("Blindness", "Export anyway"),
        ),
        Shown.JUDGE: (translate("Blindness", "This shows a judge's verdicts."), show),
        Shown.REVIEWS: (translate("Blindness", "This shows other people's verdicts."), show),
        Shown.SYSTEM: (translate("Blindness", "This shows which system made which file."), show),
    }[shown]
