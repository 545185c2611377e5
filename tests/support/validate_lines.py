"""Holds each line of some files to a JSON Schema, and prints FILE:LINE: why for each that fails."""

import json
import sys
from pathlib import Path

import fastjsonschema


def main(schema: str, *files: str) -> None:
    validate = fastjsonschema.compile(json.loads(Path(schema).read_bytes()))
    for file in files:
        for number, line in enumerate(Path(file).read_bytes().splitlines(), 1):
            try:
                validate(json.loads(line))
            except fastjsonschema.JsonSchemaValueException as error:
                print(f"{file}:{number}: {error.message}")


main(*sys.argv[1:])
