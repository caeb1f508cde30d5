//! The currencies that a tournament can be played in.

use serde::{Deserialize, Serialize};
use specta::Type;

macro_rules! currencies {
    ($($name:ident $decimals:literal $symbol:literal,)*) => {
        /// An ISO 4217 code, or `POINTS` for plain numbers.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
        #[serde(rename_all = "UPPERCASE")]
        pub enum Currency {
            $($name,)*
        }

        impl Currency {
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            /// How many digits of a [`Money`](crate::Money) amount lie behind the decimal point.
            pub fn decimals(self) -> u32 {
                match self {
                    $(Self::$name => $decimals,)*
                }
            }

            /// What stands before an amount on paper.
            pub fn symbol(self) -> &'static str {
                match self {
                    $(Self::$name => $symbol,)*
                }
            }
        }
    };
}

currencies! {
    Points 0 "",
    Jpy 0 "¥",
    Usd 2 "$",
    Eur 2 "€",
    Gbp 2 "£",
    Aud 2 "A$",
    Brl 2 "R$",
    Cad 2 "CA$",
    Chf 2 "CHF ",
    Cny 2 "CN¥",
    Czk 2 "CZK ",
    Dkk 2 "DKK ",
    Hkd 2 "HK$",
    Huf 2 "HUF ",
    Inr 2 "₹",
    Krw 0 "₩",
    Mxn 2 "MX$",
    Nok 2 "NOK ",
    Nzd 2 "NZ$",
    Php 2 "₱",
    Pln 2 "PLN ",
    Ron 2 "RON ",
    Sek 2 "SEK ",
    Sgd 2 "SGD ",
    Thb 2 "THB ",
    Twd 2 "NT$",
    Uah 2 "UAH ",
    Vnd 0 "₫",
    Zar 2 "ZAR ",
}
