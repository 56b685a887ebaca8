"""deploy/k8s, judged by a real API server under restricted pod security."""

from copy import deepcopy

import pytest
import yaml

from conclave.hosting.installation import SERVICES
from conclave_shared.environment.settings import Settings
from tests.e2e.deploy.control_plane import ApiServer, Etcd
from tests.e2e.deploy.image import ROOT
from tests.support import instances
from tests.support.api import eventually
from tests.support.documents import FACT, upload
from tests.support.servers import temporary

MANIFESTS = ROOT / "deploy/k8s"
DRY_RUN = ("apply", "--dry-run=server", "--validate=strict")

pytestmark = pytest.mark.timeout(600)


def keda_definition(kind):
    """Makes the kind known. KEDA's own schema is not part of Kubernetes, so its fields go unchecked."""
    plural = f"{kind.lower()}s"
    anything = {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}}
    return {
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": f"{plural}.keda.sh"},
        "spec": {
            "group": "keda.sh",
            "scope": "Namespaced",
            "names": {"kind": kind, "plural": plural},
            "versions": [{"name": "v1alpha1", "served": True, "storage": True, "schema": anything}],
        },
    }


def passed(command):
    assert command.returncode == 0, command.stderr
    return command.stdout


@pytest.fixture(scope="module")
def kubectl():
    with temporary(Etcd) as etcd, temporary(ApiServer, etcd=etcd) as server:
        definitions = [keda_definition("ScaledObject"), keda_definition("TriggerAuthentication")]
        passed(server.kubectl("create", "-f", MANIFESTS / "namespace.yaml", "-f", "-", objects=definitions))
        passed(server.kubectl("wait", "--for=condition=Established", "-f", "-", objects=definitions))
        yield server.kubectl


@pytest.fixture(scope="module")
def rendered(kubectl):
    """By kind, then by name."""
    kinds = {}
    for each in yaml.safe_load_all(passed(kubectl("kustomize", MANIFESTS))):
        kinds.setdefault(each["kind"], {})[each["metadata"]["name"]] = each
    return kinds


def pod_of(workload):
    metadata = {"name": workload["metadata"]["name"], "namespace": workload["metadata"]["namespace"]}
    return {
        "apiVersion": "v1",
        "kind": "Pod",
        "metadata": metadata,
        "spec": workload["spec"]["template"]["spec"],
    }


def test_the_server_accepts_the_manifests_and_admits_their_pods(kubectl, rendered):
    applied = passed(kubectl(*DRY_RUN, "-k", MANIFESTS))
    assert applied.count("(server dry run)") == sum(map(len, rendered.values()))
    pods = [pod_of(workload) for kind in ("Deployment", "Job") for workload in rendered[kind].values()]
    assert passed(kubectl(*DRY_RUN, "-f", "-", objects=pods)).count("created") == len(SERVICES) + 1


def test_the_same_server_refuses_a_pod_that_may_run_as_root(kubectl, rendered):
    deployment = deepcopy(rendered["Deployment"]["analyst"])
    del deployment["spec"]["template"]["spec"]["securityContext"]["runAsNonRoot"]
    for violation in (deployment, pod_of(deployment)):
        refused = kubectl(*DRY_RUN, "-f", "-", objects=[violation])
        assert (refused.returncode, 'PodSecurity "restricted' in refused.stderr) == (1, True)


@pytest.mark.parametrize("name", SERVICES)
def test_a_service_is_probed_limited_protected_and_outlasts_its_calls(rendered, name):
    template = rendered["Deployment"][name]["spec"]["template"]
    (container,) = template["spec"]["containers"]
    assert container["args"] == ["serve", name]
    assert container["livenessProbe"]["httpGet"]["path"] == "/healthz"
    assert container["readinessProbe"]["httpGet"]["path"] == "/readyz"
    assert container["resources"]["limits"].keys() == {"cpu", "memory"}
    protected = rendered["PodDisruptionBudget"][name]["spec"]["selector"]["matchLabels"]
    assert protected.items() <= template["metadata"]["labels"].items()
    longest_call = Settings.model_fields["local_call_timeout_seconds"].default
    assert template["spec"]["terminationGracePeriodSeconds"] > longest_call


def test_the_ingress_reaches_the_gateway_but_not_its_metrics_and_no_secret_is_in_the_manifests(rendered):
    ingress, pod = (
        rendered["Ingress"]["conclave"]["spec"],
        rendered["Deployment"]["gateway"]["spec"]["template"],
    )
    (allowed,) = rendered["NetworkPolicy"]["gateway-from-ingress"]["spec"]["ingress"][0]["from"]
    assert list(allowed["namespaceSelector"]["matchLabels"].values()) == [ingress["ingressClassName"]]
    ports = {}
    for route in ingress["rules"][0]["http"]["paths"]:
        service = rendered["Service"][route["backend"]["service"]["name"]]["spec"]
        assert service["selector"].items() <= pod["metadata"]["labels"].items()
        ports[route["path"]] = service["ports"][0]["targetPort"]
    assert ports == {"/": "http", "/metrics": 9}
    assert "Secret" not in rendered


async def test_the_queries_of_keda_count_the_work_that_waits_for_each_service(rendered, environment):
    async with instances.embedded(environment(), services=("gateway", "router")) as instance:

        async def counts():
            return {
                (name, trigger["name"]): (await instance.database.one(trigger["metadata"]["query"]))["count"]
                for name, scaled in rendered["ScaledObject"].items()
                for trigger in scaled["spec"]["triggers"]
            }

        async def routed():
            return (await counts())["roles", "backlog"] == 2

        await upload(instance.admin, "bail.txt", FACT.encode())
        for _ in range(2):
            await instance.admin.start()
        await eventually(routed)
        assert {key: count for key, count in (await counts()).items() if count} == {
            ("analyst", "backlog"): 1,
            ("roles", "backlog"): 2,
        }
