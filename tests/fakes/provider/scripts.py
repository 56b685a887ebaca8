"""Chooses the reply to each request: a random fault, a script, or the default."""

import random
import threading
from dataclasses import dataclass

from tests.fakes.provider.replies import Garbage, Held, HttpError, Priced

USUAL_COST = 0.001
FAULTS = {
    "429": lambda: HttpError(429, "Rate limit exceeded", retry_after=1),
    "500": lambda: HttpError(500, "Internal server error"),
    "garbage": Garbage,
    "hang": Held,
}


@dataclass
class Script:
    role: str
    replies: list
    when: object

    def applies_to(self, request):
        return request.role == self.role and (self.when is None or self.when(request))

    def take(self):
        return self.replies.pop(0) if len(self.replies) > 1 else self.replies[0]


@dataclass
class Plan:
    """A reply without its wrappers. None is the unscripted reply."""

    reply: object = None
    cost: object = USUAL_COST
    held: Held | None = None


class Scripts:
    """Written by the test's thread, read by the server's."""

    def __init__(self):
        self._lock = threading.RLock()
        self._scripts = []
        self._held = set()
        self._fault_rates = {}
        self._random = random.Random(0)

    def add(self, role, replies, when):
        assert replies, "a script needs at least one reply"
        with self._lock:
            self._scripts.append(Script(role, list(replies), when))
            self._held.update(reply for reply in replies if isinstance(reply, Held))

    def set_faults(self, rates, seed):
        if rates.keys() - FAULTS.keys():
            raise ValueError(f"the faults are {', '.join(FAULTS)}")
        with self._lock:
            self._fault_rates, self._random = rates, random.Random(seed)

    def clear(self):
        with self._lock:
            for held in self._held:
                held.release()
            self._scripts, self._held, self._fault_rates = [], set(), {}

    def draw_fault(self):
        with self._lock:
            draw = self._random.random()
            for name, rate in self._fault_rates.items():
                if (draw := draw - rate) < 0:
                    return name
        return None

    def plan(self, request, fault=None):
        with self._lock:
            plan = _unwrapped(FAULTS[fault]() if fault else self._scripted(request), request)
            if plan.held:
                self._held.add(plan.held)
            return plan

    def _scripted(self, request):
        return next((script.take() for script in reversed(self._scripts) if script.applies_to(request)), None)


def _unwrapped(reply, request):
    plan = Plan()
    while True:
        if isinstance(reply, Held):
            plan.held, reply = reply, reply.reply
        elif isinstance(reply, Priced):
            plan.cost, reply = reply.cost, reply.reply
        elif isinstance(reply, type):
            reply = reply()
        elif callable(reply):
            reply = reply(request)
        else:
            plan.reply = reply
            return plan
