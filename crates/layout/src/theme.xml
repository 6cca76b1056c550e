<layout/>
