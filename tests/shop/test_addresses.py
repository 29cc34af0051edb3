"""Addresses and corrections as shoppers type them. The cases are model-written.

A case is `messages => name|street|city|postal code|field=value`, with " / " between messages.
An empty place means that the field is as it was before. Capitals and punctuation don't count.
"""
# ruff: noqa: E501

import re
import uuid

import pytest

from patterns.shop import Shop
from patterns.shop.demo import SETTINGS
from patterns.shop.settings import Settings
from tests.shop.phrasing import say

US = "Kathryn Cole, 24 Bay St, Tampa, FL 33602"
FLAT = "Tom Lee, 310 Pine Ave Apt 4B, Denver, CO 80203"
ES = "Marta Gil Soto, Calle Mayor 15, 3ºA, 28013 Madrid"
MX = "Luis Peña, Av. Juárez 120 int. 4, Col. Centro, 44100 Guadalajara, Jalisco"
ASKED = "add a tripod / checkout"

CASES = {
    ASKED: """
Dana Whitfield, 4410 Bayshore Blvd, Tampa FL 33611 => Dana Whitfield|4410 Bayshore Blvd|Tampa|33611|region=FL
Test Example, 12 Oak Street, Austin, 78701 => Test Example|12 Oak Street|Austin|78701
May Day, 5 Main St, Normal, 61761 => May Day|5 Main St|Normal|61761
checkout - Ian Booth, 9 Moor Top, Halifax 62001 => Ian Booth|9 Moor Top|Halifax|62001
Please place the order: Claire Dubois, 6 Orchard Hill, Albany 12207 => Claire Dubois|6 Orchard Hill|Albany|12207
Greg Olsen 77 Harbor Dr Apt 12C Sarasota FL 34236 => Greg Olsen|77 Harbor Dr Apt 12C|Sarasota|34236|region=FL
priya nair 1520 w fulton st unit 3 chicago il 60607 => priya nair|1520 w fulton st unit 3|chicago|60607|region=il
Tom and Ann Lee, 18 Cedar Lane, Madison, WI 53703 => Tom and Ann Lee|18 Cedar Lane|Madison|53703|region=WI
Mr. & Mrs. Okafor, 902 Peachtree St NE, Atlanta, GA 30309 => Mr. & Mrs. Okafor|902 Peachtree St NE|Atlanta|30309|region=GA
Jill Park, Acme Corp, 500 Market St, Suite 210, San Francisco, CA 94105 => Jill Park|Acme Corp 500 Market St Suite 210|San Francisco|94105|region=CA
Brightline LLC, Attn: Sam Ortiz, 12 Commerce Way, Woburn MA 01801 => Sam Ortiz|Brightline LLC 12 Commerce Way|Woburn|01801|region=MA
Nora Fisk c/o Bill Hart, 6 Elm Ct, Salem, OR 97301 => Nora Fisk|c/o Bill Hart 6 Elm Ct|Salem|97301|region=OR
Leo Marsh⏎350 5th Ave, 21st floor⏎New York, NY 10118 => Leo Marsh|350 5th Ave 21st floor|New York|10118|region=NY
Apt 7, 221 Birch Rd, Portland, ME 04101, Helen Voss => Helen Voss|Apt 7 221 Birch Rd|Portland|04101|region=ME
PO Box 318, Moab UT 84532, for Carl Jensen => Carl Jensen|PO Box 318|Moab|84532|region=UT
sure! it's Amy Tran, 48 Lakeview Terrace #2, Oakland CA 94610. thanks so much => Amy Tran|48 Lakeview Terrace #2|Oakland|94610|region=CA
ok send it to my sister Beth Cole at 15 Maple Street, Dover, DE 19901 => Beth Cole|15 Maple Street|Dover|19901|region=DE
Raj Patel, 9 Summit Ave, Jersey City NJ 07306. How long does shipping take? => Raj Patel|9 Summit Ave|Jersey City|07306|region=NJ
I just moved so let me check. 731 Aspen Way, Boulder, CO 80302. Name is Kim Doyle => Kim Doyle|731 Aspen Way|Boulder|80302|region=CO
Owen Pratt / 66 Ridge Rd / apt 9 / Burlington / 05401 => Owen Pratt|66 Ridge Rd apt 9|Burlington|05401
140 Ocean Pkwy / Brooklyn NY 11218 / Mia Rossi => Mia Rossi|140 Ocean Pkwy|Brooklyn|11218|region=NY
78701 austin tx, 200 congress ave, jake mills => jake mills|200 congress ave|austin|78701|region=tx
Name: Eve Stone⏎Address: 3 Court Sq⏎City: Long Island City⏎State: NY⏎Zip: 11101 => Eve Stone|3 Court Sq|Long Island City|11101|region=NY
Will Baker, 1200 N Lake Shore Dr, Chicago, Illinois 60610, USA => Will Baker|1200 N Lake Shore Dr|Chicago|60610|region=Illinois|country=USA
Ann Wu, 55 El Camino Real, Palo Alto, CA 94301, ann.wu@example.com, 650-555-0142 => Ann Wu|55 El Camino Real|Palo Alto|94301|region=CA|email=ann.wu@example.com|phone=650-555-0142
Dr. Paul Reyes, 10250 Santa Monica Blvd Ste 400, Los Angeles CA 90067 => Dr. Paul Reyes|10250 Santa Monica Blvd Ste 400|Los Angeles|90067|region=CA
my name is joy adams and i live at 8 willow close in st louis mo 63104 => joy adams|8 willow close|st louis|63104|region=mo
Hank Moody, 4821 County Road 12, Fairhope, AL 36532 => Hank Moody|4821 County Road 12|Fairhope|36532|region=AL
Zoe Kerr, 1600 Broadway, Building C, Room 114, Denver CO 80202 => Zoe Kerr|1600 Broadway Building C Room 114|Denver|80202|region=CO
Ian Frost, 27 Mill Pond, Concord NH 03301 => Ian Frost|27 Mill Pond|Concord|03301|region=NH
Tess O'Neil, 19-21 Grove St, rear door, Hartford, CT 06103 => Tess O'Neil|19-21 Grove St rear door|Hartford|06103|region=CT
bob and sue kramer 412 oak st lot 17 ocala fl 34471 => bob and sue kramer|412 oak st lot 17|ocala|34471|region=fl
Lena Ford, 88 King St, Seattle WA 98104, it's a birthday present so I hope it arrives soon => Lena Ford|88 King St|Seattle|98104|region=WA
Hi there, sorry for the wait. Marcus Bell, 301 E 79th St Apt 14F, New York NY 10075 => Marcus Bell|301 E 79th St Apt 14F|New York|10075|region=NY
Gina Russo, 700 Pennsylvania Ave SE, Washington, DC 20003 => Gina Russo|700 Pennsylvania Ave SE|Washington|20003|region=DC
Ted Young, 5 Park Pl, Fort Wayne IN 46802 => Ted Young|5 Park Pl|Fort Wayne|46802|region=IN
Virginia Hall, 230 Church St, Charlotte, North Carolina, 28202 => Virginia Hall|230 Church St|Charlotte|28202|region=North Carolina
it's for Maya Singh / 14 Hillcrest Avenue, Unit B / Ann Arbor, Michigan / zip is 48104 => Maya Singh|14 Hillcrest Avenue Unit B|Ann Arbor|48104|region=Michigan
Cole Webb, 2150 S 1300 E, Salt Lake City, UT 84106 => Cole Webb|2150 S 1300 E|Salt Lake City|84106|region=UT
ship to 93 Orchard Rd 2nd fl, Newark NJ 07102 attn Rita Gomez => Rita Gomez|93 Orchard Rd 2nd fl|Newark|07102|region=NJ
Sean Daly, Warren Hall Room 212, 700 College Ave, Ithaca NY 14850 => Sean Daly|Warren Hall Room 212 700 College Ave|Ithaca|14850|region=NY
Abe Lutz, 41 Canal St, Tulsa, OK 74103 phone (918) 555-0177 => Abe Lutz|41 Canal St|Tulsa|74103|region=OK|phone=(918) 555-0177
Faith Green 6200 Sunset Trail Boise Idaho 83702 => Faith Green|6200 Sunset Trail|Boise|83702|region=Idaho
Emma Clarke, Flat 3, 27 Victoria Road, Leeds LS6 1DR => Emma Clarke|Flat 3 27 Victoria Road|Leeds|LS6 1DR
oliver hughes 10 high street oxford ox1 4ap uk => oliver hughes|10 high street|oxford|ox1 4ap|country=uk
Mrs J Barlow, Rose Cottage, 2 Church Lane, Bakewell, Derbyshire, DE45 1AB => Mrs J Barlow|Rose Cottage 2 Church Lane|Bakewell|DE45 1AB|region=Derbyshire
Harry Dunn⏎Top floor flat⏎9a Albion Mews⏎London⏎W2 2BA⏎United Kingdom => Harry Dunn|Top floor flat 9a Albion Mews|London|W2 2BA|country=United Kingdom
Chloe Martin, 120 Queen St W, Toronto, ON M5H 2N2, Canada => Chloe Martin|120 Queen St W|Toronto|M5H 2N2|region=ON|country=Canada
Jonas Weber, Hauptstraße 5, 10827 Berlin, Germany => Jonas Weber|Hauptstraße 5|Berlin|10827|country=Germany
Luc Petit, 8 avenue Foch, 69006 Lyon => Luc Petit|8 avenue Foch|Lyon|69006
Giulia Conti, Via Roma 14, 20121 Milano, Italy => Giulia Conti|Via Roma 14|Milano|20121|country=Italy
Lucía Ferrer, Gran Vía 12 3ºB, 28013 Madrid => Lucía Ferrer|Gran Vía 12 3ºB|Madrid|28013
Pablo Ortega Ruiz, Alcalá 211, 5º izda, 28028 Madrid => Pablo Ortega Ruiz|Alcalá 211 5º izda|Madrid|28028
jordi puig muntaner 88 2o 1a 08011 barcelona => jordi puig|muntaner 88 2o 1a|barcelona|08011
Carmen Vidal, C/ San Vicente nº 40, esc. 2, 4º C, 46002 Valencia => Carmen Vidal|C/ San Vicente nº 40 esc. 2 4º C|Valencia|46002
Ctra. de Burgos s/n, 09200 Miranda de Ebro, Burgos, a nombre de Iker Sanz => Iker Sanz|Ctra. de Burgos s/n|Miranda de Ebro|09200|region=Burgos
Rocío Mena, Urbanización Los Pinos, calle Jara 7, 29630 Benalmádena (Málaga) => Rocío Mena|Urbanización Los Pinos calle Jara 7|Benalmádena|29630|region=Málaga
Avda. de la Constitución 22, portal 3, bajo B, 41004 Sevilla. Soy Nuria Campos => Nuria Campos|Avda. de la Constitución 22 portal 3 bajo B|Sevilla|41004
me llamo andres molina y vivo en calle del pez 9 segundo derecha madrid 28004 => andres molina|calle del pez 9 segundo derecha|madrid|28004
Juan y María López, Plaza de España 1, 50001 Zaragoza => Juan y María López|Plaza de España 1|Zaragoza|50001
Talleres Roca S.L., a la atención de Eva Roca, Polígono Sur nave 14, 45007 Toledo => Eva Roca|Talleres Roca S.L. Polígono Sur nave 14|Toledo|45007
Elena Prieto / Paseo de Zorrilla 101 / 6º D / Valladolid / 47007 => Elena Prieto|Paseo de Zorrilla 101 6º D|Valladolid|47007
vale, apunta: Sergio Lara, Rúa Nova 3, 1º, 15705 Santiago de Compostela. muchas gracias => Sergio Lara|Rúa Nova 3 1º|Santiago de Compostela|15705
48009 Bilbao, Ercilla 24 4º dcha, Ane Etxeberria => Ane Etxeberria|Ercilla 24 4º dcha|Bilbao|48009
María del Carmen de la Torre, calle Real, 58, 11100 San Fernando, Cádiz => María del Carmen de la Torre|calle Real 58|San Fernando|11100|region=Cádiz
Es para un regalo. Inés Bravo, calle Toro 31 ático, 37002 Salamanca. ¿Cuánto tarda? => Inés Bravo|calle Toro 31 ático|Salamanca|37002
Nombre: Raúl Nieto⏎Dirección: Los Olmos 6, 2ºA⏎CP: 33004⏎Localidad: Oviedo⏎Teléfono: 612 345 678 => Raúl Nieto|Los Olmos 6 2ºA|Oviedo|33004|phone=612 345 678
Montse Vila, Carrer de Sants 140, entresuelo 2ª, 08028 Barcelona, España => Montse Vila|Carrer de Sants 140 entresuelo 2ª|Barcelona|08028|country=España
teresa marin plaza mayor s/n 16001 cuenca => teresa marin|plaza mayor s/n|cuenca|16001
Óscar Rey, Camino Viejo km 4,5, parcela 12, 30007 Murcia => Óscar Rey|Camino Viejo km 4,5 parcela 12|Murcia|30007
mándalo a Doctor Esquerdo 55, escalera B, 7º 2, Madrid 28007, para Alba Sáez => Alba Sáez|Doctor Esquerdo 55 escalera B 7º 2|Madrid|28007
Hugo Cano, calle 2 de Mayo 18, 28921 Alcorcón, tel 699112233 => Hugo Cano|calle 2 de Mayo 18|Alcorcón|28921|phone=699112233
Serrano 45 / Madrid 28001 / Beatriz Luna => Beatriz Luna|Serrano 45|Madrid|28001
Pilar Rojo, c/Larios 4 3-B, Málaga, 29005, que no se me olvide que es para el viernes => Pilar Rojo|c/Larios 4 3-B|Málaga|29005
Dani Soler, Av. del Puerto 200 puerta 15, Valencia 46023, dani@example.es => Dani Soler|Av. del Puerto 200 puerta 15|Valencia|46023|email=dani@example.es
Procedemos. Arturo Medina, calle mayor 3, 02001 Albacete => Arturo Medina|calle mayor 3|Albacete|02001
Tramítalo. Gestoría Marín SL, Paseo de Sagasta 24, 2.º izquierda, 50004 Zaragoza => Gestoría Marín SL|Paseo de Sagasta 24 2º izquierda|Zaragoza|50004
Yaiza Brito, León y Castillo 30, 35003 Las Palmas de Gran Canaria => Yaiza Brito|León y Castillo 30|Las Palmas de Gran Canaria|35003
Rosa Díez⏎Apartado de correos 45⏎24080 León => Rosa Díez|Apartado de correos 45|León|24080
pues mira soy fran gallego, vivo en la calle ancha 12 bloque 2 1º A en Albacete, el código postal es 02001 => fran gallego|calle ancha 12 bloque 2 1º A|Albacete|02001
Fernanda Ríos, Av. Insurgentes Sur 1602 int. 501, Col. Crédito Constructor, CP 03940, CDMX => Fernanda Ríos|Av. Insurgentes Sur 1602 int. 501 Col. Crédito Constructor|CDMX|03940
Diego Salas, Durango 215 depto 3, Colonia Roma Norte, Cuauhtémoc, 06700 Ciudad de México => Diego Salas|Durango 215 depto 3 Colonia Roma Norte Cuauhtémoc|Ciudad de México|06700
ximena luna calle morelos 45 col centro cp 64000 monterrey nuevo leon => ximena luna|calle morelos 45 col centro|monterrey|64000|region=nuevo leon
José Luis Cruz, Calle 60 #491 x 57 y 59, Centro, 97000 Mérida, Yucatán => José Luis Cruz|Calle 60 #491 x 57 y 59 Centro|Mérida|97000|region=Yucatán
Paola Vega, Privada Los Sauces 8, Fracc. Las Fuentes, Zapopan, Jal., C.P. 45070 => Paola Vega|Privada Los Sauces 8 Fracc. Las Fuentes|Zapopan|45070|region=Jal
Recibe Memo Tapia, 5 de Mayo 310, Col. Centro, Puebla, Puebla, 72000 => Memo Tapia|5 de Mayo 310 Col. Centro|Puebla|72000|region=Puebla
Itzel Mora, Calle Pino Mz 4 Lt 12, Col. El Molino, 09960 CDMX, cel 55 1234 5678 => Itzel Mora|Calle Pino Mz 4 Lt 12 Col. El Molino|CDMX|09960|phone=55 1234 5678
Arturo Paz / Hidalgo 78 interior 2 / colonia San Benito / Hermosillo, Sonora / 83190 => Arturo Paz|Hidalgo 78 interior 2 colonia San Benito|Hermosillo|83190|region=Sonora
claro, es Blvd. Díaz Ordaz 1200, Col. La Mesa, Tijuana, Baja California, 22105, a nombre de Karla Ibarra porfa => Karla Ibarra|Blvd. Díaz Ordaz 1200 Col. La Mesa|Tijuana|22105|region=Baja California
Lupita Soto, Zaragoza 14, entre Allende y Aldama, Col. Juárez, 76000 Querétaro => Lupita Soto|Zaragoza 14 entre Allende y Aldama Col. Juárez|Querétaro|76000
Beto Núñez, Calz. de Tlalpan No. 3020, Edif. B depto 204, Coyoacán, CDMX 04650, México => Beto Núñez|Calz. de Tlalpan No. 3020 Edif. B depto 204 Coyoacán|CDMX|04650|country=México
Camila Rojas, Carrera 7 # 45-10 apto 302, Bogotá, 110231, Colombia => Camila Rojas|Carrera 7 # 45-10 apto 302|Bogotá|110231|country=Colombia
Matías Gómez, Corrientes 1450 piso 6 depto A, Buenos Aires, CP 1042 => Matías Gómez|Corrientes 1450 piso 6 depto A|Buenos Aires|1042
Es para Mariana Ochoa, vive en Río Lerma 45, León, Guanajuato, el código es 37000 => Mariana Ochoa|Río Lerma 45|León|37000|region=Guanajuato
it's for Ruth Adler, she lives at 12 Elm Court, Dayton 45402 => Ruth Adler|12 Elm Court|Dayton|45402
Mª José Navarro, Paseo de la Independencia 19, 6º dcha., 50001 Zaragoza => Mª José Navarro|Paseo de la Independencia 19 6º dcha|Zaragoza|50001
Calle Sol 4, 02001 Albacete, Ma. Luisa Prado => Ma. Luisa Prado|Calle Sol 4|Albacete|02001
Enviar a Lic. Patricia Gómez, Reforma 250 piso 9, CDMX, C.P. 06600 => Lic. Patricia Gómez|Reforma 250 piso 9|CDMX|06600
Ing. Raúl Mesa, Nogal 19, Xalapa, Ver., 91098 => Ing. Raúl Mesa|Nogal 19|Xalapa|91098|region=Ver
Prof. Ida Marsh, 3 Elm St, Boston, MA. Thanks => Prof. Ida Marsh|3 Elm St|Boston||region=MA
dani roca⏎carrer de sants 88 1o 2a⏎08014 barcelona => dani roca|carrer de sants 88 1o 2a|barcelona|08014
sol mesa, calle ancha 5, 24003 leon => sol mesa|calle ancha 5|leon|24003
dani roca => dani roca|||
it has to be the locket => |||
Calle Sol 4, 36202 Vigo / xoán => xoán|Calle Sol 4|Vigo|36202
will price => will price|||
Mandy Al Saud, 5 Main St, Boston 02108 => Mandy Al Saud|5 Main St|Boston|02108
Ana Gil / calle goya / 14 => Ana Gil|calle goya 14||
Ana Gil, Calle Sol 4 / Xirivella => Ana Gil|Calle Sol 4|Xirivella|
river stone => river stone|||
no no, me llamo nube roca => nube roca|||
Nombre: Daniel Roca Puig => Daniel Roca Puig|||
Luis Ángel Treviño, Padre Mier 455 Ote, Centro, Monterrey NL 64000 => Luis Ángel Treviño|Padre Mier 455 Ote Centro|Monterrey|64000|region=NL
Eva Paz, Madre Teresa 12 Sur, Puebla 72000 => Eva Paz|Madre Teresa 12 Sur|Puebla|72000
Al Diaz, 12 Main St North, Dayton 45402 => Al Diaz|12 Main St North|Dayton|45402
Al Diaz, 12 Main St North Haven CT 06473 => Al Diaz|12 Main St|North Haven|06473|region=CT
a mi hermana Rocío Vega, calle Feria 61, 41003 Sevilla => Rocío Vega|calle Feria 61|Sevilla|41003
i usualy wear a 32, do they run small? => |||
my son needs a trumpet for band => |||
qué emoción, es mi primera cámara => |||
no quiero cargarlo cada noche, rondando los 250 euros => |||
hang on let me find it => |||
do you deliver on saturdays => |||
actually make it 2 tripods => |||
my wife usually handles this stuff => |||
un momento que lo busco => |||
añade también 2 fundas negras => |||
is there a case for iphone 15 => |||
no me acuerdo del código postal => |||
I need it by Friday 12 => |||
Great Service => |||
cuánto cuesta el envío a Canarias => |||
wait 5 minutes => |||
""",
    f"{ASKED} / {US}": """
it's 42 not 24 => |42 Bay St||
you left out apt 5 => |24 Bay St apt 5||
the name is spelled Katherine => Katherine Cole|||
zip should be 33606 => |||33606
sorry, Bay Ave not Bay St => |24 Bay Ave||
not Tampa, Clearwater => ||Clearwater|
my last name is Coles => Kathryn Coles|||
oh and it's unit 12B => |24 Bay St unit 12B||
the house number is 240 => |240 Bay St||
33609, not 33602 => |||33609
Katherine, not Kathryn => Katherine Cole|||
can you add my phone 813 555 0190 => ||||phone=813 555 0190
wrong street, it's 24 Gray St => |24 Gray St||
put it under Jim Cole instead => Jim Cole|||
change 24 to 26 => |26 Bay St||
send it to my office instead: 100 Ashley Dr, Suite 600, Orlando FL 32801 => |100 Ashley Dr Suite 600|Orlando|32801|region=FL
the city is St. Petersburg => ||St. Petersburg|
please add c/o Dan Price => |24 Bay St c/o Dan Price||
the street is Gray St => |24 Gray St||
Kathryn Cole, 24 Bay St, Tampa 33602 => |24 Bay St|Tampa|33602
wrong number, it's 26 => |26 Bay St||
number 2 => |||
number 44 => |44 Bay St||
gate code is 4471 => |24 Bay St gate code 4471||
can i change the name on the dog tag => |||
the name on the order should be Jim Cole => Jim Cole|||
what phones do you have under 400? => |||
can they go under the broiler? => |||
make it 2 not 1 => |||
hmm that's more than I thought => |||
I want the black one not the clear one => |||
does it come with a 2 year warranty => |||
Looks Good => |||
my son is 24 and loves photography => |||
""",
    f"{ASKED} / {FLAT}": """
apt 4D not 4B => |310 Pine Ave Apt 4D||
it's apartment 6A => |310 Pine Ave apartment 6A||
oops typo, 301 Pine Ave => |301 Pine Ave Apt 4B||
the name should be Tom and Ann Lee => Tom and Ann Lee|||
it's Leigh not Lee => Tom Leigh|||
wrong apartment, it's 5C => |310 Pine Ave Apt 5C||
you forgot building 2 => |310 Pine Ave Apt 4B building 2||
the zip is wrong / 80205 => |||80205
80204 => |||80204
should be 130 instead of 310 => |130 Pine Ave Apt 4B||
""",
    f"{ASKED} / {ES}": """
es el 3ºB, no el 3ºA => |Calle Mayor 15 3ºB||
perdón, es el número 51 => |Calle Mayor 51 3ºA||
no es el 15, es el 17 => |Calle Mayor 17 3ºA||
falta la escalera 2 => |Calle Mayor 15 3ºA escalera 2||
el código postal es 28012 => |||28012
el apellido es Gil Sota => Marta Gil Sota|||
es 4ºA => |Calle Mayor 15 4ºA||
mejor a nombre de Pedro Gil => Pedro Gil|||
me equivoqué, es Getafe, 28901 => ||Getafe|28901
es Martha con h, no Marta => Martha Gil Soto|||
mejor mándalo a Atocha 27, 1º izq, 28012 Madrid => |Atocha 27 1º izq||28012
te has dejado el portal C => |Calle Mayor 15 3ºA portal C||
es el B, no el A => |Calle Mayor 15 3ºB||
es el 3ºD, no el A => |Calle Mayor 15 3ºD||
no es la A, es la C => |Calle Mayor 15 3ºC||
falta el piso: 3r 2a => |Calle Mayor 15 3r 2a||
la calle es Mayor Baja, no Mayor => |Calle Mayor Baja 15 3ºA||
La dirección está incompleta, es calle Mayor 15, nave 2 => |calle Mayor 15 nave 2||
el número 2 => |||
el piso es el 5 => |Calle Mayor 15 5ºA||
me he equivocado de número, es el 24 de la misma calle, no el 15 => |Calle Mayor 24 3ºA||
no, esa es la dirección de facturación => |||
no, era el de 1 kilo => |||
mejor que sean 3 => |||
es para el cumpleaños de mi madre => |||
primero dime cuánto tarda => |||
""",
    f"{ASKED} / {MX}": """
es interior 7, no 4 => |Av. Juárez 120 interior 7 Col. Centro||
la colonia es Americana => |Av. Juárez 120 int. 4 Col. Americana||
el cp está mal, es 44160 => |||44160
es 210 en vez de 120 => |Av. Juárez 210 int. 4 Col. Centro||
mi cel es 33 1234 5678 => ||||phone=33 1234 5678
no! Calle Padre Mier 455 Ote, Col. Centro => |Calle Padre Mier 455 Ote Col. Centro||
la calle es Padre Mier => |Padre Mier 120 int. 4 Col. Centro||
está muy caro el envío => |||
""",
    f"{ASKED} / Luis Peña, Mier 455 depto 4B, 64000 Monterrey / sí": """
ay no, me equivoqué de depto, es el 5B / sí => |Mier 455 depto 5B||
la calle es Padre Mier, no Mier / sí => |Padre Mier 455 depto 4B||
""",
    f"{ASKED} / nerea gil, calle autonomia 33 4 dcha, bilbao 48012 / sí": """
ostras, puse mal el piso, es 5 dcha. se puede cambiar? / sí => |calle autonomia 33 5 dcha||
""",
    f"{ASKED} / {US} / yes": """
oh no, it's 42 not 24 / yes => |42 Bay St||
I forgot the apartment number, it's apt 5 / yes => |24 Bay St apt 5||
the zip on my order should be 33606 / yes => |||33606
can you send it to 9 Palm Ct, Miami FL 33130 instead / yes => |9 Palm Ct|Miami|33130|region=FL
name is spelled Catherine / yes => Catherine Cole|||
thanks, see you in 2 weeks => |||
""",
    f"{ASKED} / {ES} / sí": """
uy, es el 3ºC, no el 3ºA / sí => |Calle Mayor 15 3ºC||
me he equivocado de número, es el 16 / sí => |Calle Mayor 16 3ºA||
cambia la dirección a Goya 8, 2º, 28001 Madrid / sí => |Goya 8 2º||28001
""",
    "": """
I'm looking for a case for my Pixel 8 => |||
busco algo para Ana => |||
2 chargers on the way would be great => |||
tienes fundas por menos de 20 => |||
I need a 64 gb flash drive => |||
i usualy wear a 32, do they run small? => |||
shoes for a 10 km trail run => |||
great send to Joan Fisher, 3 Chapel Lane, Salem 01970 => Joan Fisher|3 Chapel Lane|Salem|01970
Envío a Gestoría Lozano S.L., Calle Uría 40, entresuelo, 33003 Oviedo => Gestoría Lozano S.L.|Calle Uría 40 entresuelo|Oviedo|33003
Mándasela a Carmen Ortega Díaz, Calle San Jacinto 45, bajo A, 41010 Sevilla => Carmen Ortega Díaz|Calle San Jacinto 45 bajo A|Sevilla|41010
¿se lo podéis enviar directamente a Eva Gil? Calle Sol 4, 02001 Albacete => Eva Gil|Calle Sol 4|Albacete|02001
add a tripod and ship it to Joe Hale, 7 Fox Run, Akron OH 44303 => Joe Hale|7 Fox Run|Akron|44303|region=OH
""",
}


def plain(fields):
    return {field: re.findall(r"\w+", value.lower()) for field, value in fields.items() if value}


@pytest.fixture(scope="module")
def demo():
    abroad = {"postal_code_pattern": r"[\w -]{4,10}"}
    with Shop.open(settings=Settings.load(SETTINGS).model_copy(update=abroad)) as shop:
        yield shop


@pytest.mark.parametrize(
    ("before", "messages", "expected"),
    [
        pytest.param(before, *line.split(" => "), id=line.split(" => ")[0][:40])
        for before, lines in CASES.items()
        for line in lines.strip().splitlines()
    ],
)
def test_an_address_is_read_as_it_was_meant(demo, before, messages, expected):
    turns = say(demo, conversation := uuid.uuid4().hex, before)
    old = vars(turns[-1][1].address) if turns else {}
    turn = say(demo, conversation, messages.replace("⏎", "\n"))[-1][1]
    values = expected.split("|")
    new = dict(zip(("name", "street", "city", "postal_code"), values, strict=False))
    new |= dict(value.split("=") for value in values[4:])
    if new["city"]:  # another town may be in another region
        old.pop("region", None)
    address = turn.orders[0].address if turn.orders else turn.address
    assert plain(vars(address)) == plain(old) | plain(new), turn.reply


def test_an_address_with_an_empty_cart_is_noted_in_order_and_leads_on(demo):
    reply = demo.send(uuid.uuid4().hex, "24 Bay St, Tampa FL 33602, for Kathryn Cole").reply
    assert reply.startswith("Noted: Kathryn Cole, 24 Bay St, Tampa, FL, 33602. Your cart is empty")
