#!/usr/bin/env python
from pokerlab.cli import manage

if __name__ == "__main__":
    manage()
