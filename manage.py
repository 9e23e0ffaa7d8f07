#!/usr/bin/env python
from pokerlab.cli import main

if __name__ == "__main__":
    main()
