"""Build the package from the metadata in settings.ini."""

from configparser import ConfigParser
from pathlib import Path

from setuptools import find_namespace_packages, setup

parser = ConfigParser()
parser.read("settings.ini", encoding="utf-8")
settings = parser["DEFAULT"]

setup(
    name=settings["lib_name"],
    version=settings["version"],
    description=settings["description"],
    long_description=Path("README.md").read_text(encoding="utf-8"),
    long_description_content_type="text/markdown",
    author=settings["author"],
    keywords=settings["keywords"],
    python_requires=f">={settings['min_python']}",
    packages=find_namespace_packages(include=["svc_nb*"], exclude=["*.__pycache__"]),
    package_data={
        "svc_nb": ["py.typed"],
        "svc_nb.data": ["*.css", "*.csv", "*.html", "*.md", "*.npz"],
    },
    install_requires=settings["requirements"].split(),
    extras_require={
        name.removesuffix("_requirements"): value.split()
        for name, value in settings.items()
        if name.endswith("_requirements")
    },
    entry_points={"console_scripts": settings["console_scripts"].split()},
)
