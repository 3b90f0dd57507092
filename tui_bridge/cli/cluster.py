"""The option of the commands that can run on a cluster."""

import click

scheduler_option = click.option(
    "--scheduler",
    metavar="ADDRESS",
    help="Run on the Dask cluster with this scheduler, such as tcp://host:8786. "
    "Use it on a trusted network only.",
)
