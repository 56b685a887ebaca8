"""OpenLegi: an MCP server whose one tool answers in French text."""

from dataclasses import dataclass
from zlib import crc32

from tests.fakes.sources.server import FakeSource, status

TOKEN = "legi-fake-0123456789"
CGCT = "Code général des collectivités territoriales"


@dataclass(frozen=True)
class CodeArticle:
    number: str
    text: str
    code: str = CGCT
    state: str = "VIGUEUR"
    start: str = "01/03/2020"
    end: str = "01/01/2999"

    @property
    def url(self):
        return f"https://www.legifrance.gouv.fr/codes/article_lc/LEGIARTI{crc32(repr(self).encode()):012d}"

    def block(self, rank):
        return f"""=== ARTICLE CODE {rank} ===
Article {self.number} - ({self.state}) - Section 2 : Fonctionnement

INFORMATIONS:
• Identifiant article: {self.url.rpartition("/")[2]}
• Numéro article: {self.number}
• État juridique: {self.state}
• Date début vigueur: {self.start}
• Date fin vigueur: {self.end}
• Lien article Légifrance: {self.url}

CONTENU:
Texte de l'article:
{self.text}

ARTICLES CITÉS:
"""


def listing(articles):
    if not articles:
        return "[SEARCH_NO_RESULTS] Aucun résultat."
    blocks = "\n".join(article.block(rank) for rank, article in enumerate(articles, start=1))
    return f"RÉSULTATS CODE - Page 1/1 ({len(articles)} article(s) au total)\n\n{blocks}"


class FakeOpenLegi(FakeSource):
    """Searches `articles`, unless `reply` (a text, or an exception to raise) is set."""

    path = "/legifrance/mcp"

    def reset(self):
        super().reset()
        self.articles, self.reply = [], None

    def app(self):
        from mcp.server.mcpserver import MCPServer

        server = MCPServer("OpenLegi", log_level="WARNING")
        server.tool(structured_output=False)(self.rechercher_code)
        mcp = server.streamable_http_app(streamable_http_path=self.path)

        async def authenticated(scope, receive, send):
            known = (
                scope["type"] != "http" or (b"authorization", f"Bearer {TOKEN}".encode()) in scope["headers"]
            )
            await (mcp if known else status(401))(scope, receive, send)

        return authenticated

    async def rechercher_code(
        self,
        search: str,
        code_name: str,
        champ: str = "ALL",
        type_recherche: str = "TOUS_LES_MOTS_DANS_UN_CHAMP",
        page_size: int = 100,
    ) -> str:
        self.requests.append((search, code_name, champ, type_recherche))
        if isinstance(self.reply, Exception):
            raise self.reply
        found = [a for a in self.articles if a.code == code_name and _matches(a, search, champ)]
        return listing(found[:page_size]) if self.reply is None else self.reply


def _matches(article, search, field):
    """A search by number also returns its neighbours, as the real one can."""
    if field == "NUM_ARTICLE":
        return article.number.startswith(search)
    return all(word in article.text.lower() for word in search.lower().split())
