% Which suspects could be guilty? This shares no rule with arguments.lp, so each checks the other.
% It has no model at all when the files cannot all be true.

#defined claim/3.  #defined member/3.

fact(X) :- claim(_,record,X).

1 { culprit(P) : suspect(P) } 1.

is(named(P),P) :- suspect(P).
is(marked(M),P) :- fact(bears(P,M)).
is(using(I),P) :- fact(owns(P,I)), not fact(lent(I)).

timed(When) :- claim(_,_,(at(_,_,When); not_at(_,_,When); empty(_,When))).
wrong(K) :- fact(clock_runs(K,D)), D != 0.
runs(span(A,B),A,B) :- timed(span(A,B)).
runs(during(E),A,B) :- fact(happened(E,A,B)).
runs(by_clock(K,A,B),A,B) :- timed(by_clock(K,A,B)), not wrong(K).
runs(by_clock(K,A,B),A-D,B-D) :- timed(by_clock(K,A,B)), fact(clock_runs(K,D)).

% Nothing changes between one mentioned time and the next, so those are the only instants.
instant(A;B) :- runs(_,A,B).
instant(T) :- fact((after(T); before(T))).
within(When,T) :- runs(When,A,B), instant(T), A <= T < B.

1 { moment(T) : instant(T) } 1.
:- moment(T), fact(after(A)), T < A.
:- moment(T), fact(before(Z)), T >= Z.

in(P,R,T) :- culprit(P), moment(T), fact(scene(R)).
in(P,R,T) :- fact(at(Who,R,When)), is(Who,P), within(When,T).
in((P;S),R,T) :-
    claim(_,S,at(Who,R,When)), suspect(S), not culprit(S), is(Who,P), P != S, within(When,T).

:- in(P,R,T), in(P,Q,T), R < Q.
:- fact(not_at(Who,R,When)), is(Who,P), within(When,T), in(P,R,T).
:- fact(empty(R,When)), within(When,T), in(P,R,T), suspect(P).

needed(M) :- fact(needs(M)).
needed(G) :- fact(needs(M)), fact(only(M,G)).
:- culprit(P), needed(G), claim(F,record,members(G)), not member(F,G,P).

#show culprit/1.
