format: 1
entries:
- system: |-
    CREATE TABLE customers (name TEXT PRIMARY KEY);
    CREATE TABLE orders (id INTEGER PRIMARY KEY, customer TEXT, status TEXT, shipping INTEGER);
    CREATE TABLE lines (order_id INTEGER, quantity INTEGER, price INTEGER);
    Reply with one SQLite query, and nothing else.
  prompt: The total of shipping over the orders whose status is 'paid'.
  replies:
  - stop_reason: end_turn
    model: SmolLM3-3B-Q4_0
    content:
    - text: SELECT SUM(shipping) FROM orders WHERE status = 'paid';
      type: text
    usage:
      cache_read_input_tokens: 19
      input_tokens: 78
      output_tokens: 14
    seconds: 56.35
- system: |-
    CREATE TABLE customers (name TEXT PRIMARY KEY);
    CREATE TABLE orders (id INTEGER PRIMARY KEY, customer TEXT, status TEXT, shipping INTEGER);
    CREATE TABLE lines (order_id INTEGER, quantity INTEGER, price INTEGER);
    Reply with one SQLite query, and nothing else.
  prompt: The names of the customers who have no orders, in order of name.
  replies:
  - stop_reason: end_turn
    model: SmolLM3-3B-Q4_0
    content:
    - text: SELECT name FROM customers WHERE name NOT IN (SELECT customer FROM orders);
      type: text
    usage:
      cache_read_input_tokens: 76
      input_tokens: 23
      output_tokens: 15
    seconds: 19.62
- system: |-
    CREATE TABLE customers (name TEXT PRIMARY KEY);
    CREATE TABLE orders (id INTEGER PRIMARY KEY, customer TEXT, status TEXT, shipping INTEGER);
    CREATE TABLE lines (order_id INTEGER, quantity INTEGER, price INTEGER);
    Reply with one SQLite query, and nothing else.
  prompt: Every customer's name and number of 'paid' orders, 0 included, in order
    of name.
  replies:
  - stop_reason: end_turn
    model: SmolLM3-3B-Q4_0
    content:
    - text: |-
        SELECT c.name, COUNT(o.id) AS num_paid_orders
        FROM customers c
        JOIN orders o ON c.name = o.customer
        GROUP BY c.name
        ORDER BY c.name ASC;
      type: text
    usage:
      cache_read_input_tokens: 75
      input_tokens: 30
      output_tokens: 39
    seconds: 37.44
- system: |-
    CREATE TABLE customers (name TEXT PRIMARY KEY);
    CREATE TABLE orders (id INTEGER PRIMARY KEY, customer TEXT, status TEXT, shipping INTEGER);
    CREATE TABLE lines (order_id INTEGER, quantity INTEGER, price INTEGER);
    Reply with one SQLite query, and nothing else.
  prompt: |-
    Every customer's name and number of 'paid' orders, 0 included, in order of name.

    <best_draft>
    SELECT c.name, COUNT(o.id) AS num_paid_orders
    FROM customers c
    JOIN orders o ON c.name = o.customer
    GROUP BY c.name
    ORDER BY c.name ASC;
    </best_draft>
    <feedback_on_best_draft>
    With a cancelled order: got [('Ana', 2)], expected [('Ana', 1)].
    With a customer with no orders: got [('Ana', 1)], expected [('Ana', 1), ('Bo', 0)].
    </feedback_on_best_draft>

    Revise the best draft to meet its feedback. Keep what is right. Reply with the draft only.
  replies:
  - stop_reason: end_turn
    model: SmolLM3-3B-Q4_0
    content:
    - text: |-
        SELECT c.name, COUNT(o.id) AS num_paid_orders
        FROM customers c
        JOIN orders o ON c.name = o.customer
        WHERE o.status = 'paid'
        GROUP BY c.name
        ORDER BY c.name ASC;
      type: text
    usage:
      cache_read_input_tokens: 95
      input_tokens: 137
      output_tokens: 46
    seconds: 86.93
- system: |-
    CREATE TABLE customers (name TEXT PRIMARY KEY);
    CREATE TABLE orders (id INTEGER PRIMARY KEY, customer TEXT, status TEXT, shipping INTEGER);
    CREATE TABLE lines (order_id INTEGER, quantity INTEGER, price INTEGER);
    Reply with one SQLite query, and nothing else.
  prompt: |-
    Every customer's name and number of 'paid' orders, 0 included, in order of name.

    <best_draft>
    SELECT c.name, COUNT(o.id) AS num_paid_orders
    FROM customers c
    JOIN orders o ON c.name = o.customer
    WHERE o.status = 'paid'
    GROUP BY c.name
    ORDER BY c.name ASC;
    </best_draft>
    <feedback_on_best_draft>
    With a customer with no orders: got [('Ana', 1)], expected [('Ana', 1), ('Bo', 0)].
    </feedback_on_best_draft>

    Revise the best draft to meet its feedback. Keep what is right. Reply with the draft only.
  replies:
  - stop_reason: end_turn
    model: SmolLM3-3B-Q4_0
    content:
    - text: "SELECT c.name, COUNT(o.id) AS num_paid_orders\nFROM customers c\nJOIN\
        \ orders o ON c.name = o.customer\nWHERE o.status = 'paid'\nGROUP BY c.name\n\
        ORDER BY c.name ASC\nUNION\nSELECT c.name, 0 AS num_paid_orders\nFROM customers\
        \ c\nWHERE c.name NOT IN (SELECT customer FROM orders WHERE status = 'paid')\
        \ \nORDER BY c.name ASC;"
      type: text
    usage:
      cache_read_input_tokens: 127
      input_tokens: 92
      output_tokens: 87
    seconds: 130.69
- system: |-
    CREATE TABLE customers (name TEXT PRIMARY KEY);
    CREATE TABLE orders (id INTEGER PRIMARY KEY, customer TEXT, status TEXT, shipping INTEGER);
    CREATE TABLE lines (order_id INTEGER, quantity INTEGER, price INTEGER);
    Reply with one SQLite query, and nothing else.
  prompt: Each order's id and its total, shipping included, in order of id.
  replies:
  - stop_reason: end_turn
    model: SmolLM3-3B-Q4_0
    content:
    - text: SELECT orders.id, SUM(lines.quantity * lines.price) AS total FROM orders
        JOIN lines ON orders.id = lines.order_id GROUP BY orders.id ORDER BY orders.id;
      type: text
    usage:
      cache_read_input_tokens: 75
      input_tokens: 25
      output_tokens: 34
    seconds: 43.83
- system: |-
    CREATE TABLE customers (name TEXT PRIMARY KEY);
    CREATE TABLE orders (id INTEGER PRIMARY KEY, customer TEXT, status TEXT, shipping INTEGER);
    CREATE TABLE lines (order_id INTEGER, quantity INTEGER, price INTEGER);
    Reply with one SQLite query, and nothing else.
  prompt: |-
    Each order's id and its total, shipping included, in order of id.

    <best_draft>
    SELECT orders.id, SUM(lines.quantity * lines.price) AS total FROM orders JOIN lines ON orders.id = lines.order_id GROUP BY orders.id ORDER BY orders.id;
    </best_draft>
    <feedback_on_best_draft>
    With two customers: got [(1, 20), (2, 300)], expected [(1, 25), (2, 300)].
    With a cancelled order: got [(1, 20), (2, 900)], expected [(1, 25), (2, 907)].
    With an order of two lines: got [(1, 30)], expected [(1, 35)].
    With a customer with no orders: got [(1, 20)], expected [(1, 25)].
    </feedback_on_best_draft>

    Revise the best draft to meet its feedback. Keep what is right. Reply with the draft only.
  replies:
  - stop_reason: end_turn
    model: SmolLM3-3B-Q4_0
    content:
    - text: SELECT orders.id, SUM(lines.quantity * lines.price) AS total FROM orders
        JOIN lines ON orders.id = lines.order_id WHERE orders.status <> 'Cancelled'
        GROUP BY orders.id ORDER BY orders.id;
      type: text
    usage:
      cache_read_input_tokens: 90
      input_tokens: 191
      output_tokens: 41
    seconds: 113.76
- system: |-
    CREATE TABLE customers (name TEXT PRIMARY KEY);
    CREATE TABLE orders (id INTEGER PRIMARY KEY, customer TEXT, status TEXT, shipping INTEGER);
    CREATE TABLE lines (order_id INTEGER, quantity INTEGER, price INTEGER);
    Reply with one SQLite query, and nothing else.
  prompt: |-
    Each order's id and its total, shipping included, in order of id.

    <best_draft>
    SELECT orders.id, SUM(lines.quantity * lines.price) AS total FROM orders JOIN lines ON orders.id = lines.order_id WHERE orders.status <> 'Cancelled' GROUP BY orders.id ORDER BY orders.id;
    </best_draft>
    <feedback_on_best_draft>
    With two customers: got [(1, 20), (2, 300)], expected [(1, 25), (2, 300)].
    With a cancelled order: got [(1, 20), (2, 900)], expected [(1, 25), (2, 907)].
    With an order of two lines: got [(1, 30)], expected [(1, 35)].
    With a customer with no orders: got [(1, 20)], expected [(1, 25)].
    </feedback_on_best_draft>

    Revise the best draft to meet its feedback. Keep what is right. Reply with the draft only.
  replies:
  - stop_reason: end_turn
    model: SmolLM3-3B-Q4_0
    content:
    - text: SELECT orders.id, SUM(lines.quantity * lines.price) AS total FROM orders
        JOIN lines ON orders.id = lines.order_id WHERE orders.status <> 'Cancelled'
        GROUP BY orders.id ORDER BY orders.id;
      type: text
    usage:
      cache_read_input_tokens: 119
      input_tokens: 169
      output_tokens: 41
    seconds: 93.81
- system: |-
    CREATE TABLE customers (name TEXT PRIMARY KEY);
    CREATE TABLE orders (id INTEGER PRIMARY KEY, customer TEXT, status TEXT, shipping INTEGER);
    CREATE TABLE lines (order_id INTEGER, quantity INTEGER, price INTEGER);
    Reply with one SQLite query, and nothing else.
  prompt: The number of units in the orders whose status is 'paid'.
  replies:
  - stop_reason: end_turn
    model: SmolLM3-3B-Q4_0
    content:
    - text: |-
        SELECT SUM(lines.quantity * lines.price) AS total_units
        FROM orders
        JOIN lines ON orders.id = lines.order_id
        WHERE orders.status = 'paid';
      type: text
    usage:
      cache_read_input_tokens: 75
      input_tokens: 22
      output_tokens: 33
    seconds: 31.11
- system: |-
    CREATE TABLE customers (name TEXT PRIMARY KEY);
    CREATE TABLE orders (id INTEGER PRIMARY KEY, customer TEXT, status TEXT, shipping INTEGER);
    CREATE TABLE lines (order_id INTEGER, quantity INTEGER, price INTEGER);
    Reply with one SQLite query, and nothing else.
  prompt: |-
    The number of units in the orders whose status is 'paid'.

    <best_draft>
    SELECT SUM(lines.quantity * lines.price) AS total_units
    FROM orders
    JOIN lines ON orders.id = lines.order_id
    WHERE orders.status = 'paid';
    </best_draft>
    <feedback_on_best_draft>
    With two customers: got [(320,)], expected [(3,)].
    With a cancelled order: got [(20,)], expected [(1,)].
    With an order of two lines: got [(30,)], expected [(2,)].
    With a customer with no orders: got [(20,)], expected [(1,)].
    </feedback_on_best_draft>

    Revise the best draft to meet its feedback. Keep what is right. Reply with the draft only.
  replies:
  - stop_reason: end_turn
    model: SmolLM3-3B-Q4_0
    content:
    - text: |-
        SELECT SUM(lines.quantity * lines.price) AS total_units
        FROM orders
        JOIN lines ON orders.id = lines.order_id
        WHERE orders.status = 'paid' AND orders.id IN (SELECT id FROM orders WHERE status = 'cancelled' OR (SELECT COUNT(*) FROM lines WHERE lines.order_id = orders.id) > 1)
        EXCEPT
        SELECT lines.quantity * lines.price
        FROM orders
        JOIN lines ON orders.id = lines.order_id
        WHERE orders.status = 'cancelled' OR (SELECT COUNT(*) FROM lines WHERE lines.order_id = orders.id) > 1;

        Wait, that's not correct. Let me think again. The feedback suggests that the query should exclude orders that have multiple lines or are cancelled. However, the EXCEPT clause is not the right approach here. Instead, we should filter out the cancelled orders and orders with multiple lines from the main query.

        Here's the correct revised query:

        SELECT SUM(lines.quantity * lines.price) AS total_units
        FROM orders
        JOIN lines ON orders.id = lines.order_id
        WHERE orders.status = 'paid' AND orders.id NOT IN (SELECT id FROM orders WHERE status = 'cancelled' OR (SELECT COUNT(*) FROM lines WHERE lines.order_id = orders.id) > 1);

        However, the problem is that the subquery in the WHERE clause of the main query is not efficient and may not be necessary. We can simplify the query by first selecting the orders that are paid and have only one line, then summing the quantity * price for those orders.

        Here's the simplified query:

        SELECT SUM(lines.quantity * lines.price) AS total_units
        FROM orders
        JOIN lines ON orders.id = lines.order_id
        WHERE orders.status = 'paid' AND (SELECT COUNT(*) FROM lines WHERE lines.order_id = orders.id) = 1;

        This query will correctly sum the total units for paid orders with only one line.
      type: text
    usage:
      cache_read_input_tokens: 87
      input_tokens: 150
      output_tokens: 380
    seconds: 387.0
- system: |-
    CREATE TABLE customers (name TEXT PRIMARY KEY);
    CREATE TABLE orders (id INTEGER PRIMARY KEY, customer TEXT, status TEXT, shipping INTEGER);
    CREATE TABLE lines (order_id INTEGER, quantity INTEGER, price INTEGER);
    Reply with one SQLite query, and nothing else.
  prompt: |-
    The number of units in the orders whose status is 'paid'.

    <best_draft>
    SELECT SUM(lines.quantity * lines.price) AS total_units
    FROM orders
    JOIN lines ON orders.id = lines.order_id
    WHERE orders.status = 'paid' AND orders.id IN (SELECT id FROM orders WHERE status = 'cancelled' OR (SELECT COUNT(*) FROM lines WHERE lines.order_id = orders.id) > 1)
    EXCEPT
    SELECT lines.quantity * lines.price
    FROM orders
    JOIN lines ON orders.id = lines.order_id
    WHERE orders.status = 'cancelled' OR (SELECT COUNT(*) FROM lines WHERE lines.order_id = orders.id) > 1;

    Wait, that's not correct. Let me think again. The feedback suggests that the query should exclude orders that have multiple lines or are cancelled. However, the EXCEPT clause is not the right approach here. Instead, we should filter out the cancelled orders and orders with multiple lines from the main query.

    Here's the correct revised query:

    SELECT SUM(lines.quantity * lines.price) AS total_units
    FROM orders
    JOIN lines ON orders.id = lines.order_id
    WHERE orders.status = 'paid' AND orders.id NOT IN (SELECT id FROM orders WHERE status = 'cancelled' OR (SELECT COUNT(*) FROM lines WHERE lines.order_id = orders.id) > 1);

    However, the problem is that the subquery in the WHERE clause of the main query is not efficient and may not be necessary. We can simplify the query by first selecting the orders that are paid and have only one line, then summing the quantity * price for those orders.

    Here's the simplified query:

    SELECT SUM(lines.quantity * lines.price) AS total_units
    FROM orders
    JOIN lines ON orders.id = lines.order_id
    WHERE orders.status = 'paid' AND (SELECT COUNT(*) FROM lines WHERE lines.order_id = orders.id) = 1;

    This query will correctly sum the total units for paid orders with only one line.
    </best_draft>
    <feedback_on_best_draft>
    It did not run: You can only execute one statement at a time..
    </feedback_on_best_draft>

    Revise the best draft to meet its feedback. Keep what is right. Reply with the draft only.
  replies:
  - stop_reason: end_turn
    model: SmolLM3-3B-Q4_0
    content:
    - text: |-
        SELECT SUM(lines.quantity * lines.price) AS total_units
        FROM orders
        JOIN lines ON orders.id = lines.order_id
        WHERE orders.status = 'paid' AND (SELECT COUNT(*) FROM lines WHERE lines.order_id = orders.id) = 1;
      type: text
    usage:
      cache_read_input_tokens: 123
      input_tokens: 409
      output_tokens: 52
    seconds: 175.68
- system: |-
    CREATE TABLE customers (name TEXT PRIMARY KEY);
    CREATE TABLE orders (id INTEGER PRIMARY KEY, customer TEXT, status TEXT, shipping INTEGER);
    CREATE TABLE lines (order_id INTEGER, quantity INTEGER, price INTEGER);
    Reply with one SQLite query, and nothing else.
  prompt: The id of the 'paid' order whose goods are worth the most, and nothing else.
  replies:
  - stop_reason: end_turn
    model: SmolLM3-3B-Q4_0
    content:
    - text: SELECT id FROM orders WHERE status = 'paid' AND (SUM(lines.price * lines.quantity)
        OVER (PARTITION BY order_id) = (SELECT MAX(lines.price * lines.quantity) FROM
        lines)) ORDER BY lines.price * lines.quantity DESC LIMIT 1;
      type: text
    usage:
      cache_read_input_tokens: 76
      input_tokens: 27
      output_tokens: 53
    seconds: 40.64
- system: |-
    CREATE TABLE customers (name TEXT PRIMARY KEY);
    CREATE TABLE orders (id INTEGER PRIMARY KEY, customer TEXT, status TEXT, shipping INTEGER);
    CREATE TABLE lines (order_id INTEGER, quantity INTEGER, price INTEGER);
    Reply with one SQLite query, and nothing else.
  prompt: |-
    The id of the 'paid' order whose goods are worth the most, and nothing else.

    <best_draft>
    SELECT id FROM orders WHERE status = 'paid' AND (SUM(lines.price * lines.quantity) OVER (PARTITION BY order_id) = (SELECT MAX(lines.price * lines.quantity) FROM lines)) ORDER BY lines.price * lines.quantity DESC LIMIT 1;
    </best_draft>
    <feedback_on_best_draft>
    It did not run: misuse of window function SUM().
    </feedback_on_best_draft>

    Revise the best draft to meet its feedback. Keep what is right. Reply with the draft only.
  replies:
  - stop_reason: end_turn
    model: SmolLM3-3B-Q4_0
    content:
    - text: SELECT id FROM orders WHERE status = 'paid' AND lines.price * lines.quantity
        = (SELECT MAX(lines.price * lines.quantity) FROM lines) ORDER BY lines.price
        * lines.quantity DESC LIMIT 1;
      type: text
    usage:
      cache_read_input_tokens: 93
      input_tokens: 114
      output_tokens: 42
    seconds: 55.43
- system: |-
    CREATE TABLE customers (name TEXT PRIMARY KEY);
    CREATE TABLE orders (id INTEGER PRIMARY KEY, customer TEXT, status TEXT, shipping INTEGER);
    CREATE TABLE lines (order_id INTEGER, quantity INTEGER, price INTEGER);
    Reply with one SQLite query, and nothing else.
  prompt: |-
    The id of the 'paid' order whose goods are worth the most, and nothing else.

    <best_draft>
    SELECT id FROM orders WHERE status = 'paid' AND lines.price * lines.quantity = (SELECT MAX(lines.price * lines.quantity) FROM lines) ORDER BY lines.price * lines.quantity DESC LIMIT 1;
    </best_draft>
    <feedback_on_best_draft>
    It did not run: no such column: lines.price.
    </feedback_on_best_draft>

    Revise the best draft to meet its feedback. Keep what is right. Reply with the draft only.
  replies:
  - stop_reason: end_turn
    model: SmolLM3-3B-Q4_0
    content:
    - text: "<best_draft>\nSELECT id FROM orders WHERE status = 'paid' AND lines.price\
        \ * lines.quantity = (SELECT MAX(lines.price * lines.quantity) FROM lines)\
        \ ORDER BY lines.price * lines.quantity DESC LIMIT 1;\n</best_draft> \n\n\
        However, the issue is that the subquery in the WHERE clause does not have\
        \ access to the lines table. The correct approach would be to first calculate\
        \ the maximum value of lines.price * lines.quantity and then use that value\
        \ in the WHERE clause. Here is the revised query:\n\n<best_draft>\nWITH max_total\
        \ AS (SELECT MAX(lines.price * lines.quantity) AS max_total FROM lines)\n\
        SELECT id FROM orders WHERE status = 'paid' AND lines.price * lines.quantity\
        \ = max_total ORDER BY lines.price * lines.quantity DESC LIMIT 1;\n</best_draft>"
      type: text
    usage:
      cache_read_input_tokens: 109
      input_tokens: 88
      output_tokens: 164
    seconds: 145.23
- system: |-
    CREATE TABLE customers (name TEXT PRIMARY KEY);
    CREATE TABLE orders (id INTEGER PRIMARY KEY, customer TEXT, status TEXT, shipping INTEGER);
    CREATE TABLE lines (order_id INTEGER, quantity INTEGER, price INTEGER);
    Reply with one SQLite query, and nothing else.
  prompt: The names of the customers who have no 'cancelled' order, in order of name.
  replies:
  - stop_reason: end_turn
    model: SmolLM3-3B-Q4_0
    content:
    - text: |-
        SELECT name
        FROM customers
        WHERE NOT EXISTS (
            SELECT 1
            FROM orders
            WHERE orders.customer = customers.name AND orders.status = 'cancelled'
        );
      type: text
    usage:
      cache_read_input_tokens: 76
      input_tokens: 26
      output_tokens: 35
    seconds: 33.2
- system: |-
    CREATE TABLE customers (name TEXT PRIMARY KEY);
    CREATE TABLE orders (id INTEGER PRIMARY KEY, customer TEXT, status TEXT, shipping INTEGER);
    CREATE TABLE lines (order_id INTEGER, quantity INTEGER, price INTEGER);
    Reply with one SQLite query, and nothing else.
  prompt: |-
    The names of the customers who have no 'cancelled' order, in order of name.

    <best_draft>
    SELECT name
    FROM customers
    WHERE NOT EXISTS (
        SELECT 1
        FROM orders
        WHERE orders.customer = customers.name AND orders.status = 'cancelled'
    );
    </best_draft>
    <feedback_on_best_draft>
    With two customers: got [('Bo',), ('Ana',)], expected [('Ana',), ('Bo',)].
    </feedback_on_best_draft>

    Revise the best draft to meet its feedback. Keep what is right. Reply with the draft only.
  replies:
  - stop_reason: end_turn
    model: SmolLM3-3B-Q4_0
    content:
    - text: |-
        SELECT name
        FROM customers
        WHERE NOT EXISTS (
            SELECT 1
            FROM orders
            WHERE orders.customer = customers.name AND orders.status = 'cancelled'
        )
        ORDER BY name DESC;
      type: text
    usage:
      cache_read_input_tokens: 92
      input_tokens: 108
      output_tokens: 40
    seconds: 66.64
- system: |-
    CREATE TABLE customers (name TEXT PRIMARY KEY);
    CREATE TABLE orders (id INTEGER PRIMARY KEY, customer TEXT, status TEXT, shipping INTEGER);
    CREATE TABLE lines (order_id INTEGER, quantity INTEGER, price INTEGER);
    Reply with one SQLite query, and nothing else.
  prompt: |-
    The names of the customers who have no 'cancelled' order, in order of name.

    <best_draft>
    SELECT name
    FROM customers
    WHERE NOT EXISTS (
        SELECT 1
        FROM orders
        WHERE orders.customer = customers.name AND orders.status = 'cancelled'
    );
    </best_draft>
    <feedback_on_best_draft>
    With two customers: got [('Bo',), ('Ana',)], expected [('Ana',), ('Bo',)].
    </feedback_on_best_draft>
    <worse_draft>
    SELECT name
    FROM customers
    WHERE NOT EXISTS (
        SELECT 1
        FROM orders
        WHERE orders.customer = customers.name AND orders.status = 'cancelled'
    )
    ORDER BY name DESC;
    </worse_draft>
    <feedback_on_worse_draft>
    With two customers: got [('Bo',), ('Ana',)], expected [('Ana',), ('Bo',)].
    With a customer with no orders: got [('Bo',), ('Ana',)], expected [('Ana',), ('Bo',)].
    </feedback_on_worse_draft>

    Revise the best draft to meet its feedback. Keep what is right. Reply with the draft only.
  replies:
  - stop_reason: end_turn
    model: SmolLM3-3B-Q4_0
    content:
    - text: |-
        SELECT name
        FROM customers
        WHERE NOT EXISTS (
            SELECT 1
            FROM orders
            WHERE orders.customer = customers.name AND orders.status = 'cancelled'
        )
        ORDER BY name ASC;
      type: text
    usage:
      cache_read_input_tokens: 169
      input_tokens: 142
      output_tokens: 40
    seconds: 89.47
- system: |-
    CREATE TABLE customers (name TEXT PRIMARY KEY);
    CREATE TABLE orders (id INTEGER PRIMARY KEY, customer TEXT, status TEXT, shipping INTEGER);
    CREATE TABLE lines (order_id INTEGER, quantity INTEGER, price INTEGER);
    Reply with one SQLite query, and nothing else.
  prompt: Every customer's name and their shipping on 'paid' orders, 0 if none, in
    order of name.
  replies:
  - stop_reason: end_turn
    model: SmolLM3-3B-Q4_0
    content:
    - text: |-
        SELECT c.name, COALESCE(l.shipping, 0) AS shipping
        FROM customers c
        JOIN orders o ON c.name = o.customer
        JOIN lines l ON o.id = l.order_id
        WHERE o.status = 'paid'
        ORDER BY c.name;
      type: text
    usage:
      cache_read_input_tokens: 80
      input_tokens: 27
      output_tokens: 55
    seconds: 48.24
- system: |-
    CREATE TABLE customers (name TEXT PRIMARY KEY);
    CREATE TABLE orders (id INTEGER PRIMARY KEY, customer TEXT, status TEXT, shipping INTEGER);
    CREATE TABLE lines (order_id INTEGER, quantity INTEGER, price INTEGER);
    Reply with one SQLite query, and nothing else.
  prompt: |-
    Every customer's name and their shipping on 'paid' orders, 0 if none, in order of name.

    <best_draft>
    SELECT c.name, COALESCE(l.shipping, 0) AS shipping
    FROM customers c
    JOIN orders o ON c.name = o.customer
    JOIN lines l ON o.id = l.order_id
    WHERE o.status = 'paid'
    ORDER BY c.name;
    </best_draft>
    <feedback_on_best_draft>
    It did not run: no such column: l.shipping.
    </feedback_on_best_draft>

    Revise the best draft to meet its feedback. Keep what is right. Reply with the draft only.
  replies:
  - stop_reason: end_turn
    model: SmolLM3-3B-Q4_0
    content:
    - text: |-
        SELECT c.name, COALESCE(l.shipping, 0) AS shipping
        FROM customers c
        JOIN orders o ON c.name = o.customer
        JOIN lines l ON o.id = l.order_id
        WHERE o.status = 'paid'
        ORDER BY c.name;
      type: text
    usage:
      cache_read_input_tokens: 97
      input_tokens: 118
      output_tokens: 55
    seconds: 77.92
recorded:
  backend: builtin
  models:
  - SmolLM3-3B-Q4_0
  - SmolLM3-3B-Q4_0
  date: '2026-12-27'
  complete: true
