name: rat tail
