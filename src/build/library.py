# Prints where this interpreter finds modules, as `Library` in toolchain.rs.
import sys

# The current folder may hold a json.py of the user's.
sys.path = [folder for folder in sys.path if folder]

import json
import os
import site

standard = os.path.dirname(os.__file__)
own = [folder for folder in sys.path if folder.startswith(standard) and "-packages" not in folder]
files = [name for folder in own if os.path.isdir(folder) for name in os.listdir(folder)]
packages = [folder for folder in sys.path if folder not in own]
environment = []
if site.ENABLE_USER_SITE:
    packages.append(site.getusersitepackages())
    environment.append("PYTHONUSERBASE=" + site.getuserbase())
library = {
    "standard_modules": sorted({name.split(".")[0] for name in files}),
    "package_folders": sorted(set(packages)),
    "environment": environment,
}
print(json.dumps(library))
