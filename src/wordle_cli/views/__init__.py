"""Reports to text.

A `View` says what there is to tell about one report, in `blocks`. The modules of views are named
for their subjects, as the commands' are. A format, in `formats/`, draws any view.
"""
