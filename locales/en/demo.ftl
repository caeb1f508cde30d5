### The demo night.

# Twenty-four made-up people, one a line. A name may be followed by a slash and its reading, for search and sorting.
players =
    Amara Okafor
    Ben Whitlock
    Carmen Ruiz
    Dmitri Volkov
    Elena Marchetti
    Farid Haddad
    Grace Lindqvist
    Hugo Fontaine
    Ingrid Solberg
    Jamal Carter
    Kasia Wójcik
    Liam O’Rourke
    Mei Chen
    Noah Brandt
    Olivia Hart
    Priya Nair
    Quentin Moreau
    Rosa Almeida
    Sam Takeda
    Tomás Herrera
    Uma Feldman
    Victor Adeyemi
    Wendy Park
    Yusuf Demir
