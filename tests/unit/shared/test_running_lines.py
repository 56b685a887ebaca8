from conclave_shared.text.running_lines import without_running_lines


def test_headers_and_footers_stay_on_their_first_page_only():
    bodies = ["Le délai est", "de dix jours.\nMairie\n2024\t12", "2025\t13"]
    pages = [f"Mairie\n{body}\nPage {number}/3" for number, body in enumerate(bodies, 1)]
    assert without_running_lines(pages) == [pages[0], *bodies[1:]]


def test_pages_with_nothing_in_common_are_left_whole():
    pages = ["Un.\nOui.", "", "Deux.\nOui.", "Trois.", "Quatre."]
    assert without_running_lines(pages) == pages
