from collections import defaultdict
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from goldpin.model.sharing import Piece, circles, share


def pieces_of(sizes, people, overlap, runs=3, units=2):
    return [
        Piece(f"{p}/{r}/{u}", f"p{p}", f"r{r}", size, frozenset(), frozenset(people), overlap)
        for p, size in enumerate(sizes)
        for r in range(runs)
        for u in range(units)
    ]


def deal(pieces, people, **options):
    shares = share(pieces, dict.fromkeys(people, 0), **options)
    teams = {piece: frozenset(p for p in people if piece in shares[p]) for piece in pieces}
    return teams, [sum(piece.items for piece in shares[person]) for person in people]


def teams_per(teams, key):
    found = defaultdict(set)
    for piece, team in teams.items():
        found[key(piece)].add(team)
    return max(map(len, found.values()))


def test_projects_stay_whole_where_that_balances():
    teams, loads = deal(pieces_of([10, 10, 10], "ABC", 2), "ABC")
    assert loads == [120, 120, 120]
    assert teams_per(teams, lambda piece: piece.project) == 1


def test_one_project_is_split_by_run_so_that_everyone_works():
    teams, loads = deal(pieces_of([10], "ABC", 2, runs=6), "ABC")
    assert loads == [80, 80, 80]
    assert teams_per(teams, lambda piece: piece.run) == 1
    assert len(set(teams.values())) == 3


def test_whole_projects_are_never_split_on_request():
    _, loads = deal(pieces_of([10], "ABC", 2), "ABC", whole_projects=True)
    assert sorted(loads) == [0, 60, 60]


def test_a_lone_run_is_split_only_for_someone_who_would_be_idle():
    _, loads = deal(pieces_of([10], "ABC", 2, runs=1, units=6), "ABC")
    assert min(loads) > 0


def test_pairs_vary_so_that_everyone_is_linked():
    teams, _ = deal(pieces_of([40, 31, 29, 22, 18, 12, 9, 7], "ABCD", 2), "ABCD")
    assert circles(teams.values()) == [set("ABCD")]


def test_a_usual_study_is_balanced_and_linked():
    people, random = [f"r{n}" for n in range(13)], Random(3)
    sizes = [random.randint(40, 200) for _ in range(11)]
    teams, loads = deal(pieces_of(sizes, people, 2, runs=7, units=14), people)
    assert max(loads) <= 1.5 * min(loads)
    assert len(circles(teams.values())) == 1
    assert teams_per(teams, lambda piece: (piece.project, piece.run)) == 1


@given(
    st.lists(
        st.tuples(
            st.sampled_from("pqr"),
            st.sampled_from("xyz"),
            st.integers(1, 50),
            st.frozensets(st.sampled_from("ABCDE"), max_size=1),
            st.frozensets(st.sampled_from("ABCD")),
            st.integers(0, 3),
        )
    )
)
def test_every_place_is_filled_as_far_as_people_qualify(rows):
    pieces = [Piece(str(n), *row) for n, row in enumerate(rows)]
    teams, _ = deal(pieces, "ABCD")
    for piece, team in teams.items():
        free = piece.candidates - piece.holders
        assert team <= free
        assert len(team) == min(piece.places, len(free))
