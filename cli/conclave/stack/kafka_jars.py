"""Apache Kafka's own jars from Maven Central, and a Java to run them."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from conclave.errors import ConclaveError
from conclave.stack.cache import announce, build_once, cache_folder
from conclave.stack.conda import conda_programs

KAFKA_VERSION = "4.1.2"
JAVA_VERSION = 17

_COPY_DEPENDENCIES = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies"
_PROJECT = f"""<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>conclave</groupId><artifactId>local-kafka</artifactId><version>1</version>
  <dependencies>
    <dependency>
      <groupId>org.apache.kafka</groupId><artifactId>kafka_2.13</artifactId><version>{KAFKA_VERSION}</version>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId><artifactId>slf4j-simple</artifactId><version>1.7.36</version>
    </dependency>
  </dependencies>
</project>
"""


def find_java() -> Path:
    """The Java on PATH if it is recent enough, else one from conda-forge."""
    if java := shutil.which("java"):
        banner = subprocess.run([java, "-version"], capture_output=True, text=True).stderr
        if (version := re.search(r'version "(\d+)', banner)) and int(version[1]) >= JAVA_VERSION:
            return Path(java)
    return conda_programs("openjdk", JAVA_VERSION) / "java"


def kafka_jars() -> Path:
    """Return the folder of jars, fetching them the first time."""
    return build_once(cache_folder() / f"kafka-{KAFKA_VERSION}", _fetch)


def _fetch(folder: Path) -> None:
    maven, environment = _find_maven()
    announce(f"Fetching Apache Kafka {KAFKA_VERSION} from Maven Central (first time only)")
    (folder / "pom.xml").write_text(_PROJECT)
    command = [maven, "-B", "-q", _COPY_DEPENDENCIES, "-DincludeScope=runtime", "-DoutputDirectory=."]
    fetched = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    if fetched.returncode != 0:
        raise ConclaveError(f"Maven could not fetch Kafka:\n{(fetched.stdout + fetched.stderr)[:2000]}")


def _find_maven() -> tuple[str, dict[str, str]]:
    if maven := shutil.which("mvn"):
        return maven, dict(os.environ)
    java_home = find_java().resolve().parents[1]
    return str(conda_programs("maven", 3) / "mvn"), os.environ | {"JAVA_HOME": str(java_home)}
