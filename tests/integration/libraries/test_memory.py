"""What a conversation remembers under the rules that remember the thread."""

import re

from conclave_gateway.memory.fitting import MAX_RECENT_TOKENS
from conclave_shared.stages.asking import estimate_tokens
from tests.fakes.provider import Calls, HttpError
from tests.support.api import codes, ok
from tests.support.documents import FACT, FINISH, finding, long_lease, note, settled, text_file

THREAD = {"rules": "reinforced", "grounding": "never"}
USERS_FACT = "Ma commune compte 3 712 habitants."
LONG_ANSWER = "1. " + "Le premier point est long à exposer. " * 250 + "\n\n2. Écrire au préfet."


async def follow_up(api, run, question, mode="quick", **fields):
    return await api.ask(question, conversation_id=run["conversation_id"], mode=mode, **THREAD | fields)


async def test_after_thirty_turns_the_first_fact_reaches_the_writer_within_the_budget(api, provider):
    provider.script(
        "text", "Un résumé qui oublie tout.", when=lambda request: "summar" in request.system.lower()
    )
    provider.script("text", LONG_ANSWER, when=lambda request: "summar" not in request.system.lower())
    run = await api.ask(f"{USERS_FACT} Combien d’adjoints ?", mode="quick", **THREAD)
    for turn in range(2, 31):
        run = await follow_up(api, run, f"Et pour le cas {turn} ?")

    last = provider.seen("text")[-1].user
    assert (USERS_FACT in last, "Un résumé qui oublie tout." in last, LONG_ANSWER in last) == (
        True,
        True,
        True,
    )
    assert max(estimate_tokens(each.user) for each in provider.seen("text")) < 1.5 * MAX_RECENT_TOKENS
    assert (run["status"], "thread_summarised" in codes(run)) == ("completed", True)


async def test_a_summary_that_fails_is_a_reservation_and_the_users_words_remain(api, provider):
    provider.script("text", HttpError(402), when=lambda request: "summar" in request.system.lower())
    provider.script("text", LONG_ANSWER * 3, when=lambda request: "summar" not in request.system.lower())
    first = await api.ask(USERS_FACT, mode="quick", **THREAD)
    await follow_up(api, first, "Ensuite ?")
    third = await follow_up(api, first, "Et enfin ?")
    assert (
        "thread_not_summarised" in codes(third, "reservation"),
        USERS_FACT in provider.seen("text")[-1].user,
    ) == (True, True)


async def test_the_reviewer_sees_the_thread_and_the_standing_instructions(api, provider):
    ok(await api.patch("/me", json={"instructions": "Je suis secrétaire de mairie."}))
    provider.script("text", LONG_ANSWER, "Voici le courrier.")
    first = await api.ask(USERS_FACT, mode="quick", **THREAD)
    await follow_up(api, first, "Rédige le courrier du point 2.", "verified")
    for request in (provider.seen("text")[1], provider.seen("reviewer")[0]):
        assert all(text in request.user for text in (USERS_FACT, "Écrire au préfet", "secrétaire de mairie"))
        assert "secrétaire de mairie" not in request.system


async def test_a_rerun_remembers_only_what_came_before_its_question(api, provider):
    first = await api.ask("Première question.", mode="quick", **THREAD)
    second = await follow_up(api, first, "Deuxième question.")
    await follow_up(api, first, "Troisième question.")
    await follow_up(api, first, "Deuxième, mieux.", rerun_of=second["id"])
    assert re.findall(r"Question: (\w+)", provider.seen("text")[-1].user) == ["Première"]


async def test_the_builder_gets_the_documents_that_fit_and_a_page_stays_citable_until_deleted(api, provider):
    document = await settled(api, "bail.txt", text_file(["Le preneur aime les orchidées.", FACT]))
    provider.script("analyst", note(finding(2)))
    provider.script("text", answer := "La caution est de 4 200 euros [D1 p. 2].")
    first = await api.ask("Quelle caution ?", document_ids=[document["id"]], **THREAD)
    assert "orchidées" in provider.seen("text")[0].user

    assert (await follow_up(api, first, "Redis-le."))["answer"] == answer
    ok(await api.delete(f"/documents/{document['id']}"))
    assert "[D1" not in (await follow_up(api, first, "Encore."))["answer"]
    assert len(provider.seen("analyst")) == 1


async def test_the_analyst_does_not_start_a_long_document_again(api, provider):
    attached = {"document_ids": [(await settled(api, "recueil.txt", text_file(long_lease())))["id"]]}
    read = Calls(("read", {"pages": [454]}), ("note", {"established": ["Caution : 4 200 euros [D1 p. 454]"]}))
    provider.script("tools", read, FINISH)
    provider.script("analyst", note(finding(454)))
    provider.script("text", answer := "La caution est de 4 200 euros [D1 p. 454].")
    first = await api.ask("Quelle caution ?", **attached, **THREAD)
    assert "Article 12\n" not in provider.seen("text")[0].user

    second = await follow_up(api, first, "Rédige le courrier.", "analysis", **attached)

    assert "Established: Caution : 4 200 euros [D1 p. 454]" in provider.seen("tools")[2].user
    assert (second["answer"], "reading_no_page_chosen" in codes(second)) == (answer, False)
